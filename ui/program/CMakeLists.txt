gridlens_library(program_panel
    PUBLIC gridlens::document Qt6::Widgets
    PRIVATE gridlens::startup gridlens::theme)
