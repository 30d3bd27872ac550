# Read by CPack for each kind of package. The .deb leans on the system, and the archive brings Qt.

set(CPACK_INSTALL_CMAKE_PROJECTS ${CPACK_GRIDLENS_BUILD} GridLens program /)
if(CPACK_GENERATOR STREQUAL DEB)
    list(APPEND CPACK_INSTALL_CMAKE_PROJECTS ${CPACK_GRIDLENS_BUILD} GridLens desktop /)
else()
    list(APPEND CPACK_INSTALL_CMAKE_PROJECTS ${CPACK_GRIDLENS_BUILD} GridLens qt-plugins /)
    set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/Bundle.cmake)
endif()
