; Inno Setup 6 makes an installer of dist\marchland. This script is untested.
;     iscc /DVersion=1.2.3 packaging\bundle\windows\marchland.iss
#ifndef Version
  #error Give the version, as in /DVersion=1.2.3
#endif

[Setup]
AppId=Marchland
AppName=Marchland
AppVersion={#Version}
SourceDir=..\..\..
OutputDir=dist
OutputBaseFilename=marchland-{#Version}-setup
DefaultDirName={autopf}\Marchland
DisableProgramGroupPage=yes
PrivilegesRequired=lowest
ArchitecturesAllowed=x64compatible
ArchitecturesInstallIn64BitMode=x64compatible
ChangesAssociations=yes
SetupIconFile=build\marchland.ico
UninstallDisplayIcon={app}\marchland.exe

[InstallDelete]
Type: filesandordirs; Name: "{app}\_internal"

[Files]
Source: "dist\marchland\*"; DestDir: "{app}"; Flags: recursesubdirs ignoreversion

[Icons]
Name: "{autoprograms}\Marchland"; Filename: "{app}\marchland.exe"

; Windows sees only the last ending, so Marchland joins "Open with" and leaves YAML's default alone.
[Registry]
Root: HKA; Subkey: "Software\Classes\.yaml\OpenWithProgids"; ValueType: string; ValueName: "Marchland.File"; ValueData: ""; Flags: uninsdeletevalue
Root: HKA; Subkey: "Software\Classes\.turn"; ValueType: string; ValueData: "Marchland.File"; Flags: uninsdeletevalue
Root: HKA; Subkey: "Software\Classes\Marchland.File"; ValueType: string; ValueData: "Marchland map, scenario or game"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\Marchland.File\DefaultIcon"; ValueType: string; ValueData: "{app}\marchland.exe,0"
Root: HKA; Subkey: "Software\Classes\Marchland.File\shell\open\command"; ValueType: string; ValueData: """{app}\marchland.exe"" ""%1"""

[Run]
Filename: "{app}\marchland.exe"; Description: "Open Marchland"; Flags: nowait postinstall skipifsilent
