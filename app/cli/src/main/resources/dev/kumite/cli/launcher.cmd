@echo off
rem Opens the game, or runs one of its commands: try --help. KUMITE_OPTS holds options for the JVM.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
if not defined JAVA_HOME where /q java || (
    echo Java 17 or later is needed; put java on the PATH or set JAVA_HOME 1>&2
    if "%~1"=="" pause
    exit /b 1
)

set "GAME="
if exist "%~dp0game\" set GAME="-Dkumite.game=%~dp0game"
set "PLAY="
if "%~1"=="" set "PLAY=play"
rem Compiling with the usual inlining takes longer than playing a thousand replays, and takes a core from them.
set "COMPILER="
if "%~1"=="replay" if "%~2"=="verify" set "COMPILER=-XX:FreqInlineSize=60 -XX:InlineSmallCode=600"
if "%~1"=="balance" set "COMPILER=-XX:FreqInlineSize=60 -XX:InlineSmallCode=600"
"%JAVA%" %COMPILER% %KUMITE_OPTS% %GAME% -jar "%~dp0kumite.jar" %PLAY% %*
exit /b %ERRORLEVEL%
