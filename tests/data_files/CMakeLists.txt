if(GRIDLENS_WINDOW)
    gridlens_test(data_files gridlens::data_files gridlens::matrix_files Qt6::Gui)
endif()
