gridlens_library(startup PUBLIC Qt6::Gui)

# The fonts lie at the same place relative to the program in the build tree as when installed.
set(fontFolder ${PROJECT_BINARY_DIR}/share/gridlens/fonts)
configure_file(${PROJECT_SOURCE_DIR}/resources/fonts/fonts.conf ${fontFolder}/fonts.conf COPYONLY)
foreach(font wqy-microhei.ttc DejaVuSans.ttf DejaVuSansMono.ttf DejaVuSansMono-Bold.ttf)
    string(MAKE_C_IDENTIFIER "GRIDLENS_FONT_${font}" path)
    find_file(${path} ${font} REQUIRED
              PATHS /usr/share/fonts /usr/local/share/fonts
              PATH_SUFFIXES truetype/wqy truetype/dejavu)
    configure_file(${${path}} ${fontFolder}/${font} COPYONLY)
endforeach()

# So do the translations: the program's own, and Qt's for its dialogs and buttons.
set(translationFolder ${PROJECT_BINARY_DIR}/share/gridlens/translations)
set(chinese ${PROJECT_SOURCE_DIR}/resources/translations/gridlens_zh_CN.ts)
find_program(GRIDLENS_LRELEASE lrelease REQUIRED HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}
             /usr/lib/qt6/bin)
find_file(GRIDLENS_QT_CHINESE qtbase_zh_CN.qm REQUIRED
          HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS} /usr/share/qt6/translations)
configure_file(${GRIDLENS_QT_CHINESE} ${translationFolder}/qtbase_zh_CN.qm COPYONLY)
add_custom_command(OUTPUT ${translationFolder}/gridlens_zh_CN.qm DEPENDS ${chinese} VERBATIM
    COMMAND ${GRIDLENS_LRELEASE} -silent -nounfinished ${chinese}
            -qm ${translationFolder}/gridlens_zh_CN.qm)
add_custom_target(translations DEPENDS ${translationFolder}/gridlens_zh_CN.qm)
add_dependencies(gridlens_startup translations)
