if(GRIDLENS_WINDOW)
    gridlens_test(words gridlens::words)
    add_dependencies(words-test translations)
    target_compile_definitions(words-test PRIVATE
        GRIDLENS_CHINESE="${PROJECT_BINARY_DIR}/share/gridlens/translations/gridlens_zh_CN.qm")
    add_test(NAME translations COMMAND ${PROJECT_SOURCE_DIR}/scripts/translations check)
endif()
