# CaDiCaL ships no CMake package. The installed unstuck package includes this file too.
find_path(CADICAL_INCLUDE_DIR cadical.hpp)
find_library(CADICAL_LIBRARY NAMES libcadical.a cadical)
if(CADICAL_INCLUDE_DIR AND CADICAL_LIBRARY AND NOT TARGET unstuck::cadical)
    add_library(unstuck::cadical UNKNOWN IMPORTED GLOBAL)
    set_target_properties(unstuck::cadical PROPERTIES
        IMPORTED_LOCATION "${CADICAL_LIBRARY}"
        INTERFACE_INCLUDE_DIRECTORIES "${CADICAL_INCLUDE_DIR}")
endif()
