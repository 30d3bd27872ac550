gridlens_test(inference gridlens::catalogue gridlens::checks gridlens::inference)
