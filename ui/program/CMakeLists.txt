gridlens_library(program_panel
    PUBLIC gridlens::workspace Qt6::Widgets
    PRIVATE gridlens::startup gridlens::theme)
