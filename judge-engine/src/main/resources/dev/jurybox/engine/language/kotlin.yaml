id: kotlin
name: Kotlin
extensions: [kt]
packages: [default-jdk-headless]
jars: ["org.jetbrains.kotlin:kotlin-compiler:2.4.21"]
version:
  [java, -XX:+UseSerialGC, -XX:TieredStopAtLevel=1, -XX:-UsePerfData, -Xmx512m,
   -Djava.io.tmpdir=../tmp,
   -cp, /opt/jurybox/kotlin/*, org.jetbrains.kotlin.cli.jvm.K2JVMCompiler, -version]
compile:
  [java, -XX:+UseSerialGC, -XX:TieredStopAtLevel=1, -XX:-UsePerfData, "-Xmx{memory}m", -Xss64m,
   -Djava.io.tmpdir=../tmp, -Dfile.encoding=UTF-8,
   -cp, /opt/jurybox/kotlin/*, org.jetbrains.kotlin.cli.jvm.K2JVMCompiler,
   -no-stdlib, -no-reflect, -cp, /opt/jurybox/kotlin/kotlin-stdlib.jar, -d, ., "{sources}"]
run:
  [java, -XX:+IgnoreUnrecognizedVMOptions, "-Xlog:disable", -XX:+DisplayVMOutputToStderr,
   -XX:+UseSerialGC, -XX:-UsePerfData, -Xmn32m, "-Xms{stack+32}m", "-Xmx{memory+32}m",
   "-Xss{stack}m", -Dfile.encoding=UTF-8, -Dstdout.encoding=UTF-8, -Dstderr.encoding=UTF-8,
   -DONLINE_JUDGE=true, -cp, ".:/opt/jurybox/kotlin/kotlin-stdlib.jar", "{class}"]
needs:
  overheadMib: 160
  outOfMemory: [java.lang.OutOfMemoryError]
timeFactor: 1
sample: |
  fun main() = println(readln().trim().split(" ").sumOf { it.toLong() })
