; The per-user installer. build_installer.py defines APP, OUTPUT, REMOVALS, SIZE_KB and VERSION.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
Name Gallows
OutFile "${OUTPUT}"
BrandingText "Gallows ${VERSION}"

!include LogicLib.nsh
!include MUI2.nsh

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Gallows"
!define CLASSES "Software\Classes"
!define MUI_ICON "${APP}/gallows.ico"
!define MUI_UNICON "${APP}/gallows.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\gallows.exe"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Dutch
LangString StillOpen ${LANG_ENGLISH} "Close Gallows, and then try again."
LangString StillOpen ${LANG_DUTCH} "Sluit Gallows en probeer het opnieuw."

; A running program can be neither written to nor deleted.
!macro RequireClosed
    ${DoWhile} ${FileExists} "$INSTDIR\gallows.exe"
        ClearErrors
        FileOpen $0 "$INSTDIR\gallows.exe" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDRETRY +2
        Abort
    ${Loop}
!macroend

Function .onInit
    ; Not $LOCALAPPDATA\Gallows: paths ignore case, so that is the folder of the saved games.
    StrCpy $INSTDIR "$LOCALAPPDATA\Programs\Gallows"
FunctionEnd

Section
    !insertmacro RequireClosed
    ; Only the older version's uninstaller knows its files. With _?= it can be waited for.
    ${If} ${FileExists} "$INSTDIR\uninstall.exe"
        ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
    ${EndIf}
    SetOutPath "$INSTDIR"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    File /r "${APP}/*"
    CreateShortcut "$SMPROGRAMS\Gallows.lnk" "$INSTDIR\gallows.exe"
    WriteRegStr HKCU "${ENTRY}" DisplayName Gallows
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\gallows.exe"
    WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${ENTRY}" EstimatedSize ${SIZE_KB}
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
    WriteRegStr HKCU "${CLASSES}\.gallows" "" Gallows.File
    WriteRegStr HKCU "${CLASSES}\Gallows.File" "" Gallows
    WriteRegStr HKCU "${CLASSES}\Gallows.File\DefaultIcon" "" "$INSTDIR\gallows.exe"
    WriteRegStr HKCU "${CLASSES}\Gallows.File\shell\open\command" "" '"$INSTDIR\gallows.exe" "%1"'
SectionEnd

Section Uninstall
    !insertmacro RequireClosed
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Gallows.lnk"
    DeleteRegKey HKCU "${ENTRY}"
    DeleteRegKey HKCU "${CLASSES}\.gallows"
    DeleteRegKey HKCU "${CLASSES}\Gallows.File"
SectionEnd
