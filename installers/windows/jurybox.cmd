@echo off
rem The jurybox command of an installed copy. scripts/lib/start.sh explains the options.
setlocal
set "APP=%~dp0.."
set "TUNING="
if "%~1"=="similarity" set "TUNING=-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Xms64m -Xmn32m"
"%APP%\..\runtime\bin\java" "@%APP%\java-options" %TUNING% %JURYBOX_JAVA_OPTIONS% -jar "%APP%\jurybox.jar" %*
exit /b %ERRORLEVEL%
