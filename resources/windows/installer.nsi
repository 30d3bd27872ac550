; Installs for the current user, so it needs no administrator. scripts/windows defines VERSION, TREE
; and OUTPUT.
Unicode true
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
Name "GridLens"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\GridLens"

!include MUI2.nsh
!define WINDOW "$INSTDIR\bin\gridlens-window.exe"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\GridLens"
!define MUI_ICON "gridlens.ico"
!define MUI_FINISHPAGE_RUN "${WINDOW}"

!define MUI_LICENSEPAGE_TEXT_TOP "$(NvidiaTerms)"
!insertmacro MUI_PAGE_LICENSE "${TREE}/cuda/License.txt"
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

LangString NvidiaTerms ${LANG_ENGLISH} "GridLens is under the GPL. It comes with NVIDIA's compiler, which has these terms."
LangString NvidiaTerms ${LANG_SIMPCHINESE} "GridLens 采用 GPL 许可证。它附带 NVIDIA 的编译器，其条款如下。"
LangString Console ${LANG_ENGLISH} "GridLens commands"
LangString Console ${LANG_SIMPCHINESE} "GridLens 命令行"

Section
    SetOutPath "$INSTDIR"
    File /r "${TREE}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    FileOpen $0 "$INSTDIR\console.cmd" w
    FileWrite $0 '@set "PATH=%~dp0bin;%PATH%"$\r$\n@gridlens --help$\r$\n'
    FileClose $0
    SetOutPath "$DOCUMENTS"  ; Where the shortcuts start.
    CreateShortcut "$SMPROGRAMS\GridLens.lnk" "${WINDOW}"
    CreateShortcut "$SMPROGRAMS\$(Console).lnk" "$SYSDIR\cmd.exe" '/k call "$INSTDIR\console.cmd"'

    ; GridLens is offered under Open with, and takes no file type from another program.
    WriteRegStr HKCU "Software\Classes\GridLens.File" "" "GridLens"
    WriteRegStr HKCU "Software\Classes\GridLens.File\DefaultIcon" "" "${WINDOW},0"
    WriteRegStr HKCU "Software\Classes\GridLens.File\shell\open\command" "" '"${WINDOW}" "%1"'
    WriteRegStr HKCU "Software\Classes\.cu\OpenWithProgids" "GridLens.File" ""
    WriteRegStr HKCU "Software\Classes\.toml\OpenWithProgids" "GridLens.File" ""
    ReadRegStr $0 HKCR ".cu" ""
    StrCmp $0 "" 0 +2
    WriteRegStr HKCU "Software\Classes\.cu" "" "GridLens.File"

    WriteRegStr HKCU "${UNINSTALL}" DisplayName "GridLens"
    WriteRegStr HKCU "${UNINSTALL}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL}" DisplayIcon "${WINDOW}"
    WriteRegStr HKCU "${UNINSTALL}" UninstallString '"$INSTDIR\uninstall.exe"'
SectionEnd

; A learner's progress and settings stay.
Section Uninstall
    RMDir /r "$INSTDIR\bin"
    RMDir /r "$INSTDIR\cuda"
    RMDir /r "$INSTDIR\share"
    Delete "$INSTDIR\console.cmd"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\GridLens.lnk"
    Delete "$SMPROGRAMS\$(Console).lnk"
    ReadRegStr $0 HKCU "Software\Classes\.cu" ""
    StrCmp $0 "GridLens.File" 0 +2
    DeleteRegValue HKCU "Software\Classes\.cu" ""
    DeleteRegValue HKCU "Software\Classes\.cu\OpenWithProgids" "GridLens.File"
    DeleteRegValue HKCU "Software\Classes\.toml\OpenWithProgids" "GridLens.File"
    DeleteRegKey HKCU "Software\Classes\GridLens.File"
    DeleteRegKey HKCU "${UNINSTALL}"
SectionEnd
