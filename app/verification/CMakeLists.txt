gridlens_library(verification PUBLIC gridlens::execution)
