if(GRIDLENS_WINDOW)
    gridlens_test(charts gridlens::timing_panel gridlens::startup gridlens_fake_gpu Qt6::Svg Qt6::Test)
endif()
