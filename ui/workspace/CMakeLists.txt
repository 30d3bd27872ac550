gridlens_library(workspace
    PUBLIC gridlens::data_files gridlens::document gridlens::exercises gridlens::lessons gridlens::mistakes Qt6::Core)
