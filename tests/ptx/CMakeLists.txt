gridlens_test(ptx gridlens::catalogue gridlens::compiler gridlens::sim)
