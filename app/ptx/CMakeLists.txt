gridlens_library(ptx PUBLIC gridlens::model)
