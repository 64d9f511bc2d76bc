include(CMakeFindDependencyMacro)
find_dependency(Threads)
include("${CMAKE_CURRENT_LIST_DIR}/cadical.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/unstuck-targets.cmake")
