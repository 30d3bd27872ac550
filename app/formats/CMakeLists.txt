gridlens_library(formats PUBLIC gridlens::message)
