cmake_minimum_required(VERSION 3.22)
project(unstuck
        VERSION 1.0.0
        DESCRIPTION "Finds why a coding-test program is rejected"
        LANGUAGES CXX)

option(UNSTUCK_PROGRAM "Build the unstuck program as well as the library" ${PROJECT_IS_TOP_LEVEL})
option(UNSTUCK_TESTS "Build the tests" OFF)
option(UNSTUCK_BENCHMARKS "Build the benchmarks" OFF)
option(UNSTUCK_FUZZER "Build the libFuzzer target (Clang only)" OFF)
option(UNSTUCK_UNITY "Compile each folder as one unit, which is several times quicker" ON)
option(UNSTUCK_CADICAL "Use the SAT solver CaDiCaL when it is installed" ON)
option(UNSTUCK_WERROR "Treat warnings as errors" OFF)
set(UNSTUCK_LIGHT_OPTIMISATION -Og CACHE STRING "The level for code that is never busy")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(GNUInstallDirs)
include(cmake/targets.cmake)
include(cmake/embed.cmake)
if(EMSCRIPTEN)
    include(cmake/browser.cmake)
endif()

find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_path(UTFCPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
if(UNSTUCK_CADICAL)
    include(cmake/cadical.cmake)
endif()

# The public library: parse, solve and replay.
unstuck_glob_sources(library_sources src/base src/puzzles/*/rules src/puzzles/*/search)
if(NOT TARGET unstuck::cadical)
    message(NOTICE "Building without CaDiCaL: with no cap on the added rungs, crowded and "
                   "impossible ladders will more often stop without a proof.")
    list(FILTER library_sources EXCLUDE REGEX "/feasibility\\.cpp$")
endif()
add_library(unstuck STATIC ${library_sources})
add_library(unstuck::unstuck ALIAS unstuck)
unstuck_configure(unstuck)
unstuck_precompile(unstuck)
target_include_directories(unstuck PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_features(unstuck PUBLIC cxx_std_20)
target_link_libraries(unstuck PRIVATE Threads::Threads)
if(TARGET unstuck::cadical)
    target_link_libraries(unstuck PRIVATE unstuck::cadical)
    target_compile_definitions(unstuck PUBLIC $<BUILD_INTERFACE:UNSTUCK_HAS_CADICAL>)
endif()
set_target_properties(unstuck PROPERTIES POSITION_INDEPENDENT_CODE ON)
set_source_files_properties(src/base/format.cpp PROPERTIES UNITY_GROUP "" SKIP_PRECOMPILE_HEADERS ON)

if(UNSTUCK_PROGRAM OR UNSTUCK_FUZZER OR EMSCRIPTEN)
    find_package(nlohmann_json REQUIRED)

    # What needs no process or file, and so also runs in a browser. Only the part that makes
    # inputs and reads moves is worth optimising fully.
    unstuck_glob_sources(puzzle_sources src/kit src/puzzles)
    list(FILTER puzzle_sources EXCLUDE REGEX "/(rules|search)/")
    set(busy_sources ${puzzle_sources})
    list(FILTER busy_sources EXCLUDE REGEX "/picture/|/lesson/")
    add_library(unstuck_busy OBJECT ${busy_sources})
    unstuck_configure(unstuck_busy)
    unstuck_precompile(unstuck_busy LIKE unstuck)
    set_target_properties(unstuck_busy PROPERTIES POSITION_INDEPENDENT_CODE ON)
    target_link_libraries(unstuck_busy PUBLIC unstuck nlohmann_json::nlohmann_json)

    unstuck_glob_sources(core_sources src/source src/input src/judge src/report src/explain src/problems)
    list(APPEND core_sources ${puzzle_sources})
    list(REMOVE_ITEM core_sources ${busy_sources})
    list(FILTER core_sources EXCLUDE REGEX "^src/problems/disk/")
    add_library(unstuck_core STATIC ${core_sources})
    unstuck_configure(unstuck_core)
    unstuck_optimise_lightly(unstuck_core)
    unstuck_precompile(unstuck_core)
    target_link_libraries(unstuck_core PRIVATE unstuck_busy PUBLIC unstuck nlohmann_json::nlohmann_json)
    unstuck_embed_assets(unstuck_core)
endif()

if(UNSTUCK_PROGRAM)
    find_package(CLI11 REQUIRED)
    # The archive, where there is one, keeps the start quick and the program in one file.
    find_library(YAML_CPP_LIBRARY NAMES libyaml-cpp.a yaml-cpp REQUIRED)
    find_library(MINIZIP_LIBRARY NAMES libminizip.a minizip REQUIRED)
    find_library(UTF8PROC_LIBRARY NAMES libutf8proc.a utf8proc REQUIRED)
    find_library(ZLIB_LIBRARY NAMES libz.a z REQUIRED)
    find_library(CMARK_LIBRARY NAMES libcmark-gfm.a cmark-gfm REQUIRED)
    find_library(CMARK_TABLES_LIBRARY NAMES libcmark-gfm-extensions.a cmark-gfm-extensions REQUIRED)
    find_library(GUMBO_LIBRARY NAMES libgumbo.a gumbo REQUIRED)

    # What needs Linux. The commands are built from it, and the tests link it too.
    unstuck_glob_sources(tool_sources src/system src/native src/study src/export src/problems)
    list(REMOVE_ITEM tool_sources ${core_sources})
    add_library(unstuck_tools STATIC ${tool_sources})
    unstuck_configure(unstuck_tools)
    unstuck_optimise_lightly(unstuck_tools)
    unstuck_precompile(unstuck_tools LIKE unstuck_core)
    target_link_libraries(unstuck_tools PUBLIC unstuck_core
        PRIVATE "${YAML_CPP_LIBRARY}" "${MINIZIP_LIBRARY}" "${ZLIB_LIBRARY}" "${UTF8PROC_LIBRARY}"
                "${CMARK_TABLES_LIBRARY}" "${CMARK_LIBRARY}" "${GUMBO_LIBRARY}")

    unstuck_glob_sources(cli_sources src/cli)
    add_executable(unstuck_cli ${cli_sources})
    unstuck_configure(unstuck_cli)
    unstuck_optimise_lightly(unstuck_cli)
    unstuck_precompile(unstuck_cli LIKE unstuck_core)
    set_target_properties(unstuck_cli PROPERTIES OUTPUT_NAME unstuck)
    target_link_libraries(unstuck_cli PRIVATE unstuck_tools CLI11::CLI11)
    if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
        # Loading the shared C++ runtime would double the start-up time, and relocating adds a tenth.
        target_link_options(unstuck_cli PRIVATE
            -no-pie -static-libstdc++ -static-libgcc -Wl,--gc-sections -Wl,--as-needed)
    endif()
endif()

if(PROJECT_IS_TOP_LEVEL AND NOT EMSCRIPTEN)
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
    target_link_libraries(unstuck_fuzzer PRIVATE unstuck_core)
    target_link_options(unstuck_fuzzer PRIVATE -fsanitize=fuzzer)
endif()
