gridlens_test(cost-panels
    gridlens::costs gridlens::startup gridlens_fake_gpu gridlens_patterns Qt6::Test)
