gridlens_test(launch gridlens::costs)
