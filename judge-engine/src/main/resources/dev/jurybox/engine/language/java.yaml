id: java
name: Java
extensions: [java]
packages: [default-jdk-headless]
version: [javac, -J-XX:-UsePerfData, -version]
compile:
  [javac, -J-XX:+UseSerialGC, -J-XX:TieredStopAtLevel=1, -J-XX:-UsePerfData, "-J-Xmx{memory}m",
   -J-Xss64m, -encoding, UTF-8, -proc:none, -cp, ., -d, ., "{sources}"]
# The old generation is as large as the limit, so that a single array can fill it. At most 1 GiB
# is claimed at the start, which a small host can grant. The JVM keeps its warnings out of the output.
run:
  [java, -XX:+IgnoreUnrecognizedVMOptions, "-Xlog:disable", -XX:+DisplayVMOutputToStderr,
   -XX:+UseSerialGC, -XX:-UsePerfData, -Xmn32m, "-Xms{stack+32}m", "-Xmx{memory+32}m",
   "-Xss{stack}m", -Dfile.encoding=UTF-8, -Dstdout.encoding=UTF-8, -Dstderr.encoding=UTF-8,
   -DONLINE_JUDGE=true, -cp, ., "{class}"]
needs:
  overheadMib: 160
  outOfMemory: [java.lang.OutOfMemoryError]
timeFactor: 1
sample: |
  public class Main {
    public static void main(String[] args) {
      java.util.Scanner in = new java.util.Scanner(System.in);
      System.out.println(in.nextLong() + in.nextLong());
    }
  }
