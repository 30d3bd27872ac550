gridlens_test(exercises gridlens::exercises)
