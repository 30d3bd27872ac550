gridlens_test(compiler gridlens::catalogue gridlens::checks gridlens::compiler)
