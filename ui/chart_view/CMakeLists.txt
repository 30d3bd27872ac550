find_package(QCustomPlotQt6 REQUIRED)

gridlens_library(chart_view
    PUBLIC gridlens::chart_model gridlens::pictures gridlens::theme Qt6::Widgets
    PRIVATE QCustomPlotQt6::QCustomPlotQt6 Qt6::PrintSupport Qt6::Svg)
# QCustomPlot's header uses the keywords `signals` and `foreach`.
set_source_files_properties(plot.cpp PROPERTIES COMPILE_OPTIONS -UQT_NO_KEYWORDS
                            SKIP_PRECOMPILE_HEADERS ON)
