gridlens_library(window
    PUBLIC gridlens::map Qt6::Widgets
    PRIVATE gridlens::timing_panel gridlens::compiler gridlens::cost_panels gridlens::editor gridlens::gallery
            gridlens::inspector gridlens::lesson_panel gridlens::practice gridlens::program_panel
            gridlens::results gridlens::startup)
configure_file(${PROJECT_SOURCE_DIR}/resources/desktop/gridlens.svg
               ${PROJECT_BINARY_DIR}/share/gridlens/gridlens.svg COPYONLY)
