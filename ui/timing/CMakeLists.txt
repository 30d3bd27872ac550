gridlens_library(timing_panel PUBLIC gridlens::chart_view gridlens::document Qt6::Widgets)
