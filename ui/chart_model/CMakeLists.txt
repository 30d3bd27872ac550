gridlens_library(chart_model PUBLIC gridlens::estimates gridlens::scenes gridlens::timing gridlens::words Qt6::Gui)
