gridlens_library(lesson_panel
    PUBLIC gridlens::document gridlens::lessons Qt6::Widgets
    PRIVATE gridlens::pictures gridlens::startup gridlens::theme)
