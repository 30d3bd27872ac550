gridlens_test(compiler gridlens::catalogue gridlens::compiler)
