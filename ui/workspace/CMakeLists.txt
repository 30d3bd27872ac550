gridlens_library(workspace
    PUBLIC gridlens::document gridlens::exercises gridlens::lessons gridlens::mistakes Qt6::Core)
