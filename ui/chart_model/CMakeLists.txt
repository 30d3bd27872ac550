gridlens_library(chart_model PUBLIC gridlens::scenes gridlens::timing gridlens::words Qt6::Gui)
