gridlens_library(calibration PUBLIC gridlens::timing PRIVATE gridlens::compiler)
gridlens_embed_texts(calibration calibrationTexts app/calibration/calibration.h resources/calibration/*.cu)
