if(GRIDLENS_WINDOW)
    gridlens_test(window gridlens::window gridlens::charts gridlens::lesson_panel gridlens::practice Qt6::Svg Qt6::Test)
    add_dependencies(window-test gridlens-worker)
endif()
