@echo off
rem Starts snapnet from this kit. It needs no network and no administrator, and writes nothing here.
rem There are no bracketed blocks, which a bracket in the kit's path would end.
setlocal
set "kit=%~dp0"
if not exist "%kit%files\scripts\start.py" goto incomplete

set "python=py -3"
call :is_new_enough && goto with_python
set "python=python"
call :is_new_enough && goto with_python

set "program=%kit%no-python\snapnet-Windows-%PROCESSOR_ARCHITECTURE%.exe"
if not exist "%program%" set "program=%kit%no-python\snapnet-Windows-AMD64.exe"
if not exist "%program%" goto no_python
"%program%" %*
goto finished

:with_python
%python% -B "%kit%files\scripts\start.py" %*

:finished
set "status=%errorlevel%"
goto leave

:incomplete
echo Part of the kit is missing. Copy or unzip the whole folder, then try again. 1>&2
set "status=1"
goto leave

:no_python
echo This laptop needs Python 3.11 or later. READ-ME.txt says how to get it. 1>&2
set "status=1"

:leave
rem After a double-click the window would close, and take the message with it.
if not "%status%"=="0" if "%~1"=="" pause
exit /b %status%

:is_new_enough
%python% -c "import sys; sys.exit(sys.version_info < (3, 11))" <nul >nul 2>&1
exit /b %errorlevel%
