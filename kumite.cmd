@echo off
rem Runs the kumite command from any folder, building it first when it is missing or older than its sources.
rem KUMITE_OPTS holds options for the JVM.
setlocal
set "KUMITE_ROOT=%~dp0"
set "APP=%KUMITE_ROOT%app\cli\target\quick"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"

call :is_fresh && goto run
where /q mvn || (
    echo kumite: Maven 3.8 or later is needed to build Kumite, and mvn is not on the PATH 1>&2
    exit /b 1
)
if not exist "%APP%" mkdir "%APP%"
type nul 2>nul >"%APP%\writable" || (
    echo kumite: cannot build, since "%APP%" cannot be written 1>&2
    exit /b 1
)

rem Only one process can hold a file open for writing, and Windows closes it when a build is killed.
:lock
set "STATUS="
(call :build 9>"%APP%\lock" 1>&8 2>&8) 8>&2 2>nul
if not defined STATUS (
    ping -n 2 127.0.0.1 >nul
    goto lock
)
if not "%STATUS%"=="0" (
    echo kumite: the build failed 1>&2
    exit /b 1
)

:run
rem Compiling with the usual inlining takes longer than playing a thousand replays, and takes a core from them.
set "COMPILER="
if "%~1"=="replay" if "%~2"=="verify" set "COMPILER=-XX:FreqInlineSize=60 -XX:InlineSmallCode=600"
if "%~1"=="balance" set "COMPILER=-XX:FreqInlineSize=60 -XX:InlineSmallCode=600"
"%JAVA%" %COMPILER% %KUMITE_OPTS% -jar "%APP%\kumite.jar" %*
exit /b %ERRORLEVEL%

:build
set "STATUS=0"
call :is_fresh && exit /b 0
echo Building Kumite...
pushd "%KUMITE_ROOT%"
del /q "%APP%\built" 2>nul
rmdir /s /q "%APP%\lib" app\roster\target\quick 2>nul
type nul >"%APP%\started"
call mvn -B -q -Dquick -Dmaven.test.skip=true -pl app/cli -am package <nul
set "STATUS=%ERRORLEVEL%"
popd
if "%STATUS%"=="0" move /y "%APP%\started" "%APP%\built" >nul
exit /b 0

:is_fresh
if not exist "%APP%\kumite.jar" exit /b 1
if not exist "%APP%\built" exit /b 1
powershell -NoProfile -NonInteractive -Command "Set-Location -LiteralPath $env:KUMITE_ROOT; $built = (Get-Item app\cli\target\quick\built).LastWriteTime; $sources = @(Get-Item pom.xml, .mvn\*, *\*\pom.xml) + @(Get-Item *\*\src\main | Get-ChildItem -Recurse); if ($sources | Where-Object LastWriteTime -gt $built) { exit 1 }" <nul
exit /b %ERRORLEVEL%
