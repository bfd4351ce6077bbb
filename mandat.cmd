@echo off
rem Starts mandat on Windows. In a checkout it builds the jar if there is none.
setlocal
set "JAR=%~dp0mandat.jar"
if exist "%JAR%" goto run
set "JAR=%~dp0workbench\target\mandat.jar"
if exist "%JAR%" goto run
echo Building mandat. The first build downloads its libraries... 1>&2
call mvn -B -q -f "%~dp0pom.xml" -DskipLevels -Dmaven.test.skip -pl workbench/app -am package 1>&2
if errorlevel 1 exit /b 1
:run
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC %MANDAT_JAVA_OPTS% -jar "%JAR%" %*
exit /b %ERRORLEVEL%
