find_package(benchmark REQUIRED)

unstuck_glob_sources(micro_sources micro)
add_executable(unstuck_bench ${micro_sources})
unstuck_configure(unstuck_bench)
target_link_libraries(unstuck_bench PRIVATE unstuck_core benchmark::benchmark_main)

add_executable(unstuck_timer timer/main.cpp)
unstuck_configure(unstuck_timer)
target_link_libraries(unstuck_timer PRIVATE unstuck_tools)

add_executable(unstuck_mutate mutants/mutate.cpp)
unstuck_configure(unstuck_mutate)
unstuck_optimise_lightly(unstuck_mutate)
target_link_libraries(unstuck_mutate PRIVATE unstuck_tools)

add_executable(unstuck_refute refute/main.cpp)
unstuck_configure(unstuck_refute)
unstuck_optimise_lightly(unstuck_refute)
target_link_libraries(unstuck_refute PRIVATE unstuck_tools)

# mutation.py links it with each mutant; this target is for the compiler's warnings and the linter.
add_library(unstuck_fork_server OBJECT mutants/fork_server.cpp)
unstuck_configure(unstuck_fork_server)
