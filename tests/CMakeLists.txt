find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# Test code spends its time in the library, so compile it for a quick build instead.
function(unstuck_configure_test target)
    unstuck_configure(${target})
    target_include_directories(${target} PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
    target_compile_options(${target} PRIVATE -O0)
endfunction()

unstuck_glob_sources(support_sources support)
add_library(unstuck_test_support STATIC ${support_sources})
unstuck_configure_test(unstuck_test_support)
target_link_libraries(unstuck_test_support PUBLIC unstuck_core GTest::gmock rapidcheck)
target_compile_definitions(unstuck_test_support PUBLIC
    UNSTUCK_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    UNSTUCK_BINARY="${PROJECT_BINARY_DIR}/unstuck")
target_precompile_headers(unstuck_test_support PRIVATE
    <filesystem> <fmt/core.h> <gmock/gmock.h> <nlohmann/json.hpp> <rapidcheck.h>)

# One test program for each puzzle and for each other folder.
file(GLOB folders CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" * puzzles/*)
list(REMOVE_ITEM folders data fuzz puzzles support)
foreach(folder IN LISTS folders)
    unstuck_glob_sources(sources "${folder}")
    if(NOT sources)
        continue()
    endif()
    cmake_path(GET folder FILENAME name)
    set(target unstuck_tests_${name})
    add_executable(${target} ${sources})
    unstuck_configure_test(${target})
    target_link_libraries(${target} PRIVATE unstuck_test_support)
    target_precompile_headers(${target} REUSE_FROM unstuck_test_support)
    if(NOT folder MATCHES "^(puzzles/|base$)")
        target_link_libraries(${target} PRIVATE unstuck_tools)
        add_dependencies(${target} unstuck_cli)
    endif()
    gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
                         PROPERTIES LABELS ${name} TIMEOUT 600)
endforeach()
