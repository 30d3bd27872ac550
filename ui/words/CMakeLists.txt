gridlens_library(words PUBLIC gridlens::model gridlens::message Qt6::Core)
