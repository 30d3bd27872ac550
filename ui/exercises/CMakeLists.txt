gridlens_library(practice
    PUBLIC gridlens::workspace Qt6::Widgets
    PRIVATE gridlens::startup gridlens::theme)
