include(CMakePackageConfigHelpers)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/unstuck")
install(TARGETS unstuck EXPORT unstuck-targets)
install(DIRECTORY include/unstuck TYPE INCLUDE)
install(EXPORT unstuck-targets NAMESPACE unstuck:: DESTINATION "${package_folder}")
write_basic_package_version_file(unstuck-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/unstuck-config.cmake cmake/cadical.cmake
              "${PROJECT_BINARY_DIR}/unstuck-config-version.cmake"
        DESTINATION "${package_folder}")
install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DOCDIR}" RENAME copyright)

if(NOT UNSTUCK_PROGRAM)
    return()
endif()

install(TARGETS unstuck_cli)
configure_file(packaging/unstuck.1.in unstuck.1 @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/unstuck.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES packaging/completion.bash RENAME unstuck
        DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")

install(FILES packaging/completion.zsh RENAME _unstuck
        DESTINATION "${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions")
install(FILES packaging/completion.fish RENAME unstuck.fish
        DESTINATION "${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d")
install(FILES CHANGELOG.md DESTINATION "${CMAKE_INSTALL_DOCDIR}")

# The program loads only the C library; the static library needs CaDiCaL's when it is linked.
execute_process(COMMAND getconf GNU_LIBC_VERSION OUTPUT_VARIABLE libc ERROR_QUIET)
string(REGEX MATCH "[0-9]+\\.[0-9]+" libc_version "${libc}")
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libc6 (>= ${libc_version}), bubblewrap, libcadical-dev")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "g++, python3")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "default-jdk-headless, nodejs, pypy3, kotlin, rustc, golang-go")
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_FILE_NAME "unstuck-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_PACKAGE_CONTACT "The unstuck authors")
set(CPACK_PACKAGE_DESCRIPTION
    "Finds a tiny input that breaks a program for a coding-test problem, and the faulty
line. Also solves, draws and teaches three puzzles. Includes the C++ library.")
set(CPACK_STRIP_FILES ON)
include(CPack)
