find_package(benchmark REQUIRED)

unstuck_glob_sources(micro_sources micro)
add_executable(unstuck_bench ${micro_sources})
unstuck_configure(unstuck_bench)
target_link_libraries(unstuck_bench PRIVATE unstuck_core benchmark::benchmark_main)

add_executable(unstuck_timer timer/main.cpp)
unstuck_configure(unstuck_timer)
target_link_libraries(unstuck_timer PRIVATE unstuck_tools)
