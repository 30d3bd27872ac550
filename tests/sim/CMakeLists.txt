gridlens_test(sim gridlens::catalogue gridlens::checks gridlens::compiler)
