gridlens_library(trace PUBLIC gridlens::analysis)
