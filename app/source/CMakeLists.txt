gridlens_library(source PUBLIC gridlens::formats)
