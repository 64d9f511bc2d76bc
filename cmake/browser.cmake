# The core as one WebAssembly module, for the site. CMakeLists.txt reads this before it looks for
# libraries, and only under Emscripten.
set(UNSTUCK_PROGRAM OFF)
set(UNSTUCK_CADICAL OFF)
set(UNSTUCK_LIGHT_OPTIMISATION -Oz)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
add_compile_options(-msimd128 -fwasm-exceptions -Wno-unused-command-line-argument)

# The libraries are headers only, so the host's copies serve. They get a folder of their own, since
# the folder that they come from also holds the host's C library.
set(headers "${PROJECT_BINARY_DIR}/headers")
file(MAKE_DIRECTORY "${headers}")
foreach(header fmt/core.h nlohmann/json.hpp utf8.h utf8/core.h xxhash.h)
    string(REGEX REPLACE "/.*" "" name "${header}")
    find_path(HOST_FOLDER_${name} "${header}" PATHS /usr/include /usr/local/include
              PATH_SUFFIXES utf8cpp NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    file(CREATE_LINK "${HOST_FOLDER_${name}}/${name}" "${headers}/${name}" SYMBOLIC)
endforeach()
set(UTFCPP_INCLUDE_DIR "${headers}")
foreach(library fmt::fmt-header-only nlohmann_json::nlohmann_json)
    add_library(${library} INTERFACE IMPORTED)
    target_include_directories(${library} INTERFACE "${headers}")
    string(REGEX REPLACE ":.*" "" package "${library}")
    file(CONFIGURE OUTPUT "${headers}/${package}-config.cmake" CONTENT "")
    set(${package}_DIR "${headers}")
endforeach()

unstuck_glob_sources(browser_sources src/browser)
add_executable(unstuck_browser ${browser_sources})
unstuck_configure(unstuck_browser)
unstuck_optimise_lightly(unstuck_browser)
set_target_properties(unstuck_browser PROPERTIES OUTPUT_NAME core SUFFIX .wasm)
target_link_libraries(unstuck_browser PRIVATE unstuck_core)
# A plain WASI module with no JavaScript of Emscripten's. Above -O1 the link would need a newer
# Binaryen than conda-forge pins, for no gain in speed.
target_link_options(unstuck_browser PRIVATE -O1 -fwasm-exceptions -sSTANDALONE_WASM --no-entry
    -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB -sERROR_ON_UNDEFINED_SYMBOLS=0
    -sWARN_ON_UNDEFINED_SYMBOLS=0 -sEXPORTED_FUNCTIONS=_serve)
