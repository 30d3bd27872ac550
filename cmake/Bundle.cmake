# Script: run by CPack on the archive's tree, before it is packed. CPACK_GRIDLENS_TESTS names test
# programs to add.

foreach(test IN LISTS CPACK_GRIDLENS_TESTS)
    execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND install --strip
        ${CPACK_GRIDLENS_BUILD}/bin/${test} ${CPACK_TEMPORARY_INSTALL_DIRECTORY}/bin)
endforeach()
execute_process(COMMAND_ERROR_IS_FATAL ANY
    COMMAND ${CMAKE_CURRENT_LIST_DIR}/../scripts/lib/bundle.sh ${CPACK_TEMPORARY_INSTALL_DIRECTORY})
