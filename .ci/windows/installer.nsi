; The Windows installer. build.py gives VERSION, FILES, OUTPUT and COMPRESSOR.
; It installs for one user, and removes only what it has made, so no project is ever touched.

Target amd64-unicode
SetCompressor /SOLID ${COMPRESSOR}
RequestExecutionLevel user
ManifestDPIAware true
Name "Pagepith"
BrandingText "Pagepith ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Pagepith"

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Pagepith"
!define PROJECT_KEY "Software\Classes\Pagepith.Project"
!define PYTHON "$INSTDIR\python"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define MUI_ICON "pagepith.ico"
!define MUI_UNICON "pagepith.ico"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_RUN
!define MUI_FINISHPAGE_RUN_TEXT "$(OpenDemo)"
!define MUI_FINISHPAGE_RUN_FUNCTION OpenDemo
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(ProjectsStay)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese
!insertmacro MUI_LANGUAGE TradChinese

!macro Text name english simplified traditional
    LangString ${name} ${LANG_ENGLISH} "${english}"
    LangString ${name} ${LANG_SIMPCHINESE} "${simplified}"
    LangString ${name} ${LANG_TRADCHINESE} "${traditional}"
!macroend

!insertmacro Text Welcome \
    "Pagepith turns web pages into clean XML documents.$\n$\nIt is installed for you alone, and needs no administrator. It replaces an earlier version, and leaves your projects as they are." \
    "Pagepith 把网页变成干净的 XML 文档。$\n$\n它只为你一人安装，不需要管理员权限。它会替换旧版本，不会改动你的项目。" \
    "Pagepith 把網頁變成乾淨的 XML 文件。$\n$\n它只為你一人安裝，不需要系統管理員權限。它會取代舊版本，不會更動你的專案。"
!insertmacro Text OpenDemo "Open Pagepith with its demo" "打开 Pagepith 和示例" "開啟 Pagepith 和範例"
!insertmacro Text ProjectsStay \
    "Pagepith will be removed. Your projects and settings stay." \
    "即将卸载 Pagepith。你的项目和设置会保留。" \
    "即將解除安裝 Pagepith。你的專案和設定會保留。"
!insertmacro Text CloseFirst "Pagepith is running. Close it first." "Pagepith 正在运行。请先关闭它。" "Pagepith 正在執行。請先關閉它。"
!insertmacro Text FolderInUse \
    "$INSTDIR has a folder named python or command that is not Pagepith's. Install Pagepith somewhere else." \
    "$INSTDIR 中已有不属于 Pagepith 的 python 或 command 文件夹。请安装到其他位置。" \
    "$INSTDIR 中已有不屬於 Pagepith 的 python 或 command 資料夾。請安裝到其他位置。"
!insertmacro Text ProjectType "Pagepith project" "Pagepith 项目" "Pagepith 專案"

; Windows does not let a running program be opened for writing.
!macro WaitUntilClosed program
    ${DoWhile} ${FileExists} "${program}"
        ClearErrors
        FileOpen $0 "${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${ExitDo}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(CloseFirst)" /SD IDCANCEL IDRETRY +2
        Abort
    ${Loop}
!macroend

!macro WaitUntilAllClosed
    !insertmacro WaitUntilClosed "${PYTHON}\pythonw.exe"
    !insertmacro WaitUntilClosed "${PYTHON}\python.exe"
!macroend

!macro RemoveProgram
    RMDir /r "${PYTHON}"
    Delete "$INSTDIR\command\pagepith.exe"
    RMDir "$INSTDIR\command"
!macroend

!macro ChangePath action
    nsExec::Exec '"${PYTHON}\python.exe" "${PYTHON}\user_path.py" ${action} "$INSTDIR\command"'
    Pop $0
    SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=2000
!macroend

Section
    ${IfNot} ${FileExists} "$INSTDIR\Uninstall.exe"
        ${If} ${FileExists} "${PYTHON}\*.*"
        ${OrIf} ${FileExists} "$INSTDIR\command\*.*"
            MessageBox MB_OK|MB_ICONSTOP "$(FolderInUse)" /SD IDOK
            Abort
        ${EndIf}
    ${EndIf}
    !insertmacro WaitUntilAllClosed
    SetOutPath "$INSTDIR"
    ; This comes first, so that an installation that was cut off can be repeated or removed.
    WriteUninstaller "$INSTDIR\Uninstall.exe"
    !insertmacro RemoveProgram
    File /r "${FILES}/*"

    ; Importing the window compiles its modules, so that the first start is as quick as later ones.
    nsExec::Exec '"${PYTHON}\python.exe" -c "import pagepith.gui.application"'
    Pop $0
    !insertmacro ChangePath add

    SetOutPath "$DOCUMENTS"
    CreateShortcut "$SMPROGRAMS\Pagepith.lnk" "${PYTHON}\pythonw.exe" "-m pagepith.gui" "${PYTHON}\pagepith.ico"

    WriteRegStr HKCU "Software\Classes\.pith" "" "Pagepith.Project"
    WriteRegStr HKCU "${PROJECT_KEY}" "" "$(ProjectType)"
    WriteRegStr HKCU "${PROJECT_KEY}\DefaultIcon" "" "${PYTHON}\pagepith.ico"
    WriteRegStr HKCU "${PROJECT_KEY}\shell\open" FriendlyAppName "Pagepith"
    WriteRegStr HKCU "${PROJECT_KEY}\shell\open\command" "" '"${PYTHON}\pythonw.exe" -m pagepith.gui "%1"'
    ${RefreshShellIcons}

    ${GetSize} "${PYTHON}" "/S=0K" $0 $1 $2
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize $0
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Pagepith"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "${PYTHON}\pagepith.ico"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\Uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Function OpenDemo
    SetOutPath "$DOCUMENTS"
    Exec '"${PYTHON}\pythonw.exe" -m pagepith.gui --demo'
FunctionEnd

Section Uninstall
    !insertmacro WaitUntilAllClosed
    !insertmacro ChangePath remove
    !insertmacro RemoveProgram
    Delete "$SMPROGRAMS\Pagepith.lnk"
    Delete "$INSTDIR\Licences.txt"
    Delete "$INSTDIR\Uninstall.exe"
    RMDir "$INSTDIR"

    ReadRegStr $0 HKCU "Software\Classes\.pith" ""
    ${If} $0 == "Pagepith.Project"
        DeleteRegKey HKCU "Software\Classes\.pith"
    ${EndIf}
    DeleteRegKey HKCU "${PROJECT_KEY}"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    ${RefreshShellIcons}
SectionEnd
