cmake_minimum_required(VERSION 3.22)
project(unstuck
        VERSION 0.1.0
        DESCRIPTION "Exact solver, judge and tutor for three coding-test puzzles"
        LANGUAGES CXX)

option(UNSTUCK_PROGRAM "Build the unstuck program as well as the library" ${PROJECT_IS_TOP_LEVEL})
option(UNSTUCK_TESTS "Build the tests" OFF)
option(UNSTUCK_BENCHMARKS "Build the benchmarks" OFF)
option(UNSTUCK_FUZZER "Build the libFuzzer target (Clang only)" OFF)
option(UNSTUCK_UNITY "Compile each folder as one unit, which is several times quicker" ON)
option(UNSTUCK_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(GNUInstallDirs)
include(cmake/targets.cmake)
include(cmake/embed.cmake)

find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
include(cmake/cadical.cmake)

# The library: the base and the puzzles.
unstuck_glob_sources(library_sources src/base src/puzzles)
add_library(unstuck STATIC ${library_sources})
add_library(unstuck::unstuck ALIAS unstuck)
unstuck_configure(unstuck)
target_include_directories(unstuck PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_features(unstuck PUBLIC cxx_std_20)
target_link_libraries(unstuck PRIVATE unstuck::cadical Threads::Threads)
set_target_properties(unstuck PROPERTIES POSITION_INDEPENDENT_CODE ON)
set_source_files_properties(src/base/format.cpp PROPERTIES UNITY_GROUP "")
unstuck_embed_assets(unstuck)

if(UNSTUCK_PROGRAM)
    find_package(CLI11 REQUIRED)

    # What the commands are built from; the tests link it too.
    unstuck_glob_sources(tool_sources src/system src/judge src/explain src/export)
    add_library(unstuck_tools STATIC ${tool_sources})
    unstuck_configure(unstuck_tools)
    target_link_libraries(unstuck_tools PUBLIC unstuck)

    unstuck_glob_sources(cli_sources src/cli)
    add_executable(unstuck_cli ${cli_sources})
    unstuck_configure(unstuck_cli)
    set_target_properties(unstuck_cli PROPERTIES OUTPUT_NAME unstuck)
    target_link_libraries(unstuck_cli PRIVATE unstuck_tools CLI11::CLI11)
    if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
        # Loading the shared C++ runtime would double the start-up time.
        target_link_options(unstuck_cli PRIVATE
            -static-libstdc++ -static-libgcc -Wl,--gc-sections -Wl,--as-needed)
    endif()
endif()

if(PROJECT_IS_TOP_LEVEL)
    include(cmake/install.cmake)
endif()

if(UNSTUCK_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(UNSTUCK_BENCHMARKS)
    add_subdirectory(bench)
endif()
if(UNSTUCK_FUZZER)
    add_executable(unstuck_fuzzer tests/fuzz/readers.cpp)
    unstuck_configure(unstuck_fuzzer)
    target_link_libraries(unstuck_fuzzer PRIVATE unstuck)
    target_link_options(unstuck_fuzzer PRIVATE -fsanitize=fuzzer)
endif()
