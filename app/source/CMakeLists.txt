gridlens_library(source PUBLIC gridlens::message)
