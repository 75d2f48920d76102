package dev.jurybox.app.benchmark;

import static dev.jurybox.engine.judge.Court.c;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jurybox.app.Main;
import dev.jurybox.app.cli.Cli;
import dev.jurybox.engine.format.PackageFixture;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Imports a problem with very many tests, or a very large one, and judges it in a small heap. */
class LargeProblemBenchmark {
  private static final int TESTS = Integer.getInteger("tests", 2000);

  /** Each has 100 bytes in the input, and its first 39 and a newline in the answer. */
  private static final int LINES = Integer.getInteger("lines", 5_000_000);

  @TempDir Path folder;

  static List<String> hosts() {
    return List.of(Programs.DOCKER_HOST, "local");
  }

  @ParameterizedTest
  @MethodSource("hosts")
  void manyTests(String host) throws Exception {
    Path problem = DoublingProblem.write(folder.resolve("many"), TESTS);
    Path right = DoublingProblem.solution(folder.resolve("right.c"), 2);
    Path wrong = DoublingProblem.solution(folder.resolve("wrong.c"), 3);

    importAndJudge(host, problem, right, wrong);
  }

  @ParameterizedTest
  @MethodSource("hosts")
  void largeTest(String host) throws Exception {
    Path problem =
        PackageFixture.legacy(folder.resolve("large"))
            .yaml("limits: {memory: 64, output: 256}")
            .timeLimit(60)
            .test("secret/1", "", "")
            .path();
    writeTest(problem.resolve("data/secret"));
    String cut = "for (char s[128]; fgets(s, sizeof s, stdin); puts(s)) s[39] = 0;";
    Path right = Files.writeString(folder.resolve("right.c"), c(cut));
    // Wrong only at the very end, so that all of its output has to be compared.
    Path wrong = Files.writeString(folder.resolve("wrong.c"), c(cut + "puts(\"more\");"));

    importAndJudge(host, problem, right, wrong);
  }

  private static void writeTest(Path secret) throws IOException {
    String rest = "x".repeat(60) + "\n";
    try (Writer input = Files.newBufferedWriter(secret.resolve("1.in"));
        Writer answer = Files.newBufferedWriter(secret.resolve("1.ans"))) {
      for (long line = 0; line < LINES; line++) {
        String start = Long.toString(1_000_000_000_000L + line).repeat(3);
        input.append(start).append(rest);
        answer.append(start).append('\n');
      }
    }
  }

  private void importAndJudge(String host, Path problem, Path right, Path wrong) throws Exception {
    Path contest = folder.resolve("contest");
    Path id = problem.getFileName();
    Timings importing = new Timings();
    Timings judging = new Timings();

    inSmallHeap("init", contest);
    importing.time(() -> inSmallHeap("import", contest, problem));
    inSmallHeap("submit", contest, "--team", "t", "--problem", id, right, wrong);
    judging.time(() -> inSmallHeap("serve", contest, "--host", host, "--slots", 1, "--until-idle"));

    List<String> verdicts =
        inSmallHeap("submissions", contest, "--json").jsonLines().stream()
            .map(line -> line.get("verdict").asText())
            .toList();
    System.out.printf(
        "%s, %s: import %.1f s, judging %.1f s, %s%n",
        host, id, importing.medianMillis() / 1000, judging.medianMillis() / 1000, verdicts);
    assertThat(verdicts).containsExactly("AC", "WA");
  }

  private Cli.Result inSmallHeap(Object... args) throws IOException, InterruptedException {
    Stream<Object> java =
        Stream.of(
            Path.of(System.getProperty("java.home"), "bin", "java"),
            "-Xmx512m",
            "-XX:+ExitOnOutOfMemoryError",
            "--enable-native-access=ALL-UNNAMED",
            "-cp",
            System.getProperty("java.class.path"),
            Main.class.getName());
    return Programs.run(Stream.concat(java, Stream.of(args)).toArray());
  }
}
