gridlens_library(catalogue PUBLIC gridlens::model PRIVATE gridlens::formats)
