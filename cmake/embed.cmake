# Compiles data files into a target, where kit/assets.hpp finds them by their path in the
# repository: everything in an assets folder below src/, the examples, the lessons and the
# page's files.
if(CMAKE_SCRIPT_MODE_FILE)
    set(entries "")
    string(REPLACE "|" ";" FILES "${FILES}")
    foreach(name IN LISTS FILES)
        file(READ "${ROOT}/${name}" hex HEX)
        string(LENGTH "${hex}" digits)
        math(EXPR bytes "${digits} / 2")
        string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
        string(APPEND entries "    {\"${name}\", {\"${escaped}\", ${bytes}}},\n")
    endforeach()
    file(WRITE "${OUTPUT}" "#include \"kit/assets.hpp\"\n\n"
        "static constexpr unstuck::Asset table[] = {\n${entries}};\n\n"
        "std::span<const unstuck::Asset> unstuck::all_assets() { return table; }\n")
    return()
endif()

function(unstuck_embed_assets target)
    set(root "${PROJECT_SOURCE_DIR}")
    file(GLOB_RECURSE assets CONFIGURE_DEPENDS RELATIVE "${root}" "${root}/src/*")
    list(FILTER assets INCLUDE REGEX "/assets/.*\\.(txt|svg|cpp|h|hpp|py|java|cjs|js)$")
    file(GLOB others CONFIGURE_DEPENDS RELATIVE "${root}" "${root}/examples/*.in" "${root}/web/page*"
         "${root}/src/puzzles/*/lesson/*.txt")
    list(APPEND assets ${others})
    list(JOIN assets "|" names)
    list(TRANSFORM assets PREPEND "${root}/")
    set(output "${PROJECT_BINARY_DIR}/embedded_assets.cpp")
    add_custom_command(OUTPUT "${output}"
        COMMAND "${CMAKE_COMMAND}" "-DROOT=${root}" "-DFILES=${names}" "-DOUTPUT=${output}"
                -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
        DEPENDS ${assets} "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
        COMMENT "Embedding assets" VERBATIM)
    target_sources(${target} PRIVATE "${output}")
    set_source_files_properties("${output}" PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings
        SKIP_PRECOMPILE_HEADERS ON)
endfunction()
