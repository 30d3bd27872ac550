if(GRIDLENS_WINDOW)
    gridlens_test(cli gridlens::timing gridlens_fake_gpu nlohmann_json::nlohmann_json Qt6::Core)
    add_dependencies(cli-test gridlens)
endif()
