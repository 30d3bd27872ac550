gridlens_test(catalogue gridlens::catalogue gridlens::verification)
