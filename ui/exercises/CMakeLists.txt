gridlens_library(practice
    PUBLIC gridlens::document gridlens::exercises Qt6::Widgets
    PRIVATE gridlens::startup gridlens::theme)
