gridlens_test(formats gridlens::formats)
