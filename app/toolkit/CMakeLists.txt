gridlens_library(toolkit PUBLIC gridlens::system PRIVATE gridlens::formats)
