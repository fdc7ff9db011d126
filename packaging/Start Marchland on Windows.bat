@echo off
rem Double-click this file to start Marchland. It finds a Python and runs launch.py with it.
setlocal
title Marchland
if not exist "%~dp0launch.py" goto not_unpacked

rem Each is tried, because without Python "python" is a stub that only points to the Store.
set "python="
for %%P in ("py -3" "python" "python3" "py -3.15" "py -3.14" "py -3.13" "py -3.12" "py -3.11") do (
    if not defined python call :try_python %%P
)
if defined python goto launch

rem A Python that is not supported can still say why.
for %%P in ("py -3" "python") do (
    if not defined python call :try_any_python %%P
)
if defined python goto launch

echo Marchland needs Python, which is free, and found none on this computer.
echo Install it from https://www.python.org/downloads/ and double-click this file again.
goto failed

:launch
if "%~1"=="" echo Starting Marchland. Leave this window open: closing it closes Marchland.
call %python% "%~dp0launch.py" %*
if "%errorlevel%"=="0" exit /b 0
goto failed

:not_unpacked
echo This file works only inside Marchland's folder. If that is a ZIP file, right-click it,
echo choose Extract All, and double-click this file in the folder that you get.

:failed
echo.
pause
exit /b 1

:try_python
call %~1 "%~dp0supported_systems.py" <nul >nul 2>nul
if "%errorlevel%"=="0" set "python=%~1"
exit /b

:try_any_python
call %~1 -c "import dataclasses" <nul >nul 2>nul
if "%errorlevel%"=="0" set "python=%~1"
exit /b
