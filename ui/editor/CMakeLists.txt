find_library(GRIDLENS_QSCINTILLA qscintilla2_qt6 REQUIRED)

gridlens_library(editor
    PUBLIC gridlens::document gridlens::theme Qt6::Widgets
    PRIVATE gridlens::startup ${GRIDLENS_QSCINTILLA})
