# Lists the sources below some folders, so that a new file or puzzle needs no edit here.
# A folder named assets holds data, even when that data is C++.
function(unstuck_glob_sources result)
    set(sources)
    foreach(folder IN LISTS ARGN)
        file(GLOB_RECURSE found CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}"
             "${CMAKE_CURRENT_SOURCE_DIR}/${folder}/*.cpp")
        list(FILTER found EXCLUDE REGEX "/assets/")
        list(APPEND sources ${found})
    endforeach()
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        string(MAKE_C_IDENTIFIER "${folder}" group)
        set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${group}")
    endforeach()
    set(${result} ${sources} PARENT_SCOPE)
endfunction()

# The settings that every target of the project shares.
function(unstuck_configure target)
    set_target_properties(${target} PROPERTIES
        CXX_STANDARD 20 CXX_STANDARD_REQUIRED ON CXX_EXTENSIONS OFF CXX_SCAN_FOR_MODULES OFF
        UNITY_BUILD ${UNSTUCK_UNITY} UNITY_BUILD_MODE GROUP)
    target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}/src")
    target_include_directories(${target} SYSTEM PRIVATE
        $<TARGET_PROPERTY:fmt::fmt-header-only,INTERFACE_INCLUDE_DIRECTORIES>
        "${UTFCPP_INCLUDE_DIR}")
    target_compile_definitions(${target} PRIVATE UNSTUCK_VERSION="${PROJECT_VERSION}")
    target_compile_options(${target} PRIVATE
        -Wall -Wextra -Wpedantic -Wshadow $<$<BOOL:${UNSTUCK_WERROR}>:-Werror>
        -fopenmp-simd -fno-math-errno -ffunction-sections -fdata-sections
        -fno-semantic-interposition)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        # The last misfires in unity builds, the others on std::string in GCC 12 (bug 105329).
        target_compile_options(${target} PRIVATE -Wno-restrict -Wno-stringop-overflow -Wno-stringop-overread -Wno-subobject-linkage)
    else()
        # Sanitizers leave an `omp simd` loop scalar, which is fine; and Clang 19 objects to the
        # inside of std::stable_sort in libstdc++ 12.
        target_compile_options(${target} PRIVATE -Wno-pass-failed -Wno-deprecated-declarations)
    endif()
endfunction()

# For code that waits on people and processes, where -O2 would only make the first build longer.
function(unstuck_optimise_lightly target)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:${UNSTUCK_LIGHT_OPTIMISATION}>)
endfunction()

# Parses the standard headers once, or takes them from a target that is compiled alike.
function(unstuck_precompile target)
    cmake_parse_arguments(PARSE_ARGV 1 given "" LIKE "")
    if(NOT UNSTUCK_UNITY)
        return() # file by file, a missing include must show
    elseif(given_LIKE)
        target_precompile_headers(${target} REUSE_FROM ${given_LIKE})
    else()
        target_precompile_headers(${target} PRIVATE "${PROJECT_SOURCE_DIR}/cmake/precompiled.hpp")
    endif()
endfunction()
