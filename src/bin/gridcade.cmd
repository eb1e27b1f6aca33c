@echo off
rem Starts Gridcade on Windows, where games open in a window of their own.
setlocal
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
"%java%" --list-modules 2>nul | findstr /r "^java\.base@1[7-9] ^java\.base@[2-9][0-9]" >nul
if errorlevel 1 (
  echo gridcade: Java is missing or too old; install Java 17 or later, or point JAVA_HOME at it 1>&2
  exit /b 1
)
"%java%" -XX:MaxRAMPercentage=60 %GRIDCADE_JAVA_OPTIONS% -jar "%~dp0..\lib\gridcade.jar" %*
