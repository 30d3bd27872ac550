if(GRIDLENS_WINDOW)
    gridlens_test(words gridlens::words)
    add_test(NAME translations COMMAND ${PROJECT_SOURCE_DIR}/scripts/translations check)
endif()
