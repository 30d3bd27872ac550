gridlens_test(estimates gridlens::estimates gridlens::inference)
