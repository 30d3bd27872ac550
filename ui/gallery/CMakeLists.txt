gridlens_library(gallery
    PUBLIC gridlens::document gridlens::mistakes Qt6::Widgets
    PRIVATE gridlens::startup gridlens::theme)
