gridlens_test(cost-panels
    gridlens::cost_panels gridlens::startup gridlens_fake_gpu gridlens_patterns Qt6::Test)
