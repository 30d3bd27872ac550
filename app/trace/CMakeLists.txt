gridlens_library(trace PUBLIC gridlens::checks)
