# CaDiCaL ships no CMake package. The installed unstuck package includes this file too.
if(NOT TARGET unstuck::cadical)
    find_path(CADICAL_INCLUDE_DIR cadical.hpp)
    find_library(CADICAL_LIBRARY NAMES libcadical.a cadical)
    if(NOT CADICAL_INCLUDE_DIR OR NOT CADICAL_LIBRARY)
        message(FATAL_ERROR "unstuck needs CaDiCaL: install the package libcadical-dev")
    endif()
    add_library(unstuck::cadical UNKNOWN IMPORTED GLOBAL)
    set_target_properties(unstuck::cadical PROPERTIES
        IMPORTED_LOCATION "${CADICAL_LIBRARY}"
        INTERFACE_INCLUDE_DIRECTORIES "${CADICAL_INCLUDE_DIR}")
endif()
