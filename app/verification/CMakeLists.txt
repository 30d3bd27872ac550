gridlens_library(verification PUBLIC gridlens::model)
