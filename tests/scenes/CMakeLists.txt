gridlens_test(scenes gridlens::scenes)
