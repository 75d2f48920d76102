@echo off
rem Starts Jurybox from its sources, building it the first time. After changing the sources,
rem delete console-app\target to build again.
setlocal
set "ROOT=%~dp0"
set "JAR=%ROOT%console-app\target\jurybox.jar"

call :is_recent_jdk "%JAVA_HOME%" && goto jdk_found
for /d %%J in ("%ProgramFiles%\Eclipse Adoptium\*" "%ProgramFiles%\Java\*" "%ProgramFiles%\Microsoft\jdk*") do (
  call :is_recent_jdk "%%~J" && set "JAVA_HOME=%%~J" && goto jdk_found
)
>&2 echo Jurybox needs JDK 25 or newer. Set JAVA_HOME, or install it, with Docker Desktop to judge on this PC:
>&2 echo   winget install EclipseAdoptium.Temurin.25.JDK
>&2 echo   winget install Docker.DockerDesktop
exit /b 3

:jdk_found
if exist "%JAR%" if exist "%ROOT%console-app\target\lib" goto start
where /q mvn || (
  >&2 echo Jurybox needs Apache Maven 3.8 or newer for its first build. Unpack its binary zip,
  >&2 echo add the bin folder to PATH, and start Jurybox again from a new terminal.
  exit /b 3
)
>&2 echo Building Jurybox. This takes a minute or two, once.
call mvn --batch-mode --quiet --file "%ROOT%pom.xml" -Dquick -Dmaven.test.skip clean package 1>&2 || exit /b 3

:start
rem scripts/lib/start.sh explains the options.
set "OPTIONS=-Xlog:disable -Xlog:all=warning:stderr -XX:+DisplayVMOutputToStderr"
set "OPTIONS=%OPTIONS% -XX:Tier4InvocationThreshold=100000 -XX:Tier4MinInvocationThreshold=12000 -XX:Tier4CompileThreshold=300000"
set "TUNING="
if "%~1"=="similarity" set "TUNING=-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Xms64m -Xmn32m"
"%JAVA_HOME%\bin\java" %OPTIONS% %TUNING% %JURYBOX_JAVA_OPTIONS% -jar "%JAR%" %*
exit /b %ERRORLEVEL%

:is_recent_jdk
if not exist "%~1\bin\javac.exe" exit /b 1
for /f "usebackq tokens=1,2 delims==" %%K in ("%~1\release") do if "%%K"=="JAVA_VERSION" (
  for /f "delims=.-" %%V in ("%%~L") do if %%V geq 25 exit /b 0
)
exit /b 1
