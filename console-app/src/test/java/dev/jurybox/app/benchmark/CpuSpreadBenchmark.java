package dev.jurybox.app.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jurybox.engine.Verdict;
import dev.jurybox.engine.compile.Testlib;
import dev.jurybox.engine.files.FileStore;
import dev.jurybox.engine.format.Packages;
import dev.jurybox.engine.host.Host;
import dev.jurybox.engine.host.TestHosts;
import dev.jurybox.engine.host.open.HostRequest;
import dev.jurybox.engine.judge.Judge;
import dev.jurybox.engine.judge.JudgeListener;
import dev.jurybox.engine.judge.JudgeOptions;
import dev.jurybox.engine.judge.Judgement;
import dev.jurybox.engine.language.Languages;
import dev.jurybox.engine.language.Submission;
import dev.jurybox.engine.problem.Problem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * How much the measured CPU time of a fixed second of work varies, in a slot and with no sandbox.
 * The two take turns, so that a change in the machine meets both. {@code -Druns} sets the size, and
 * {@code -Dhost} the host.
 */
class CpuSpreadBenchmark {
  private static final int RUNS = Integer.getInteger("runs", 24);
  private static final long TRIAL_STEPS = 200_000_000;

  @TempDir Path folder;

  @Test
  void measure() throws Exception {
    Path loop = Files.createDirectory(folder.resolve("loop"));
    var store = FileStore.scratch(folder.resolve("files"));
    var judge = new Judge(store, folder.resolve("cache"), Testlib.in(folder));
    Problem problem =
        Packages.read(DoublingProblem.write(folder.resolve("one"), 1), store)
            .problem()
            .withTimeLimit(Duration.ofSeconds(20));
    String address = System.getProperty("host", Programs.DOCKER_HOST);
    List<Double> sandboxed = new ArrayList<>();
    List<Double> bare = new ArrayList<>();
    try (Host host = TestHosts.open(HostRequest.of(address).withSlots(1));
        var shell = new ShellLoop(host, loop)) {
      build(shell, loop, TRIAL_STEPS);
      Path source = build(shell, loop, Math.round(TRIAL_STEPS * 1000.0 / cpuMillis(shell)));
      var submission =
          Submission.of(
              Languages.standard().named("c"), "a.c", store.put(Files.readAllBytes(source)));
      for (int run = 0; run < RUNS; run++) {
        Judgement result =
            judge.judge(
                host.slots().getFirst(),
                problem,
                submission,
                JudgeOptions.DEFAULT,
                JudgeListener.IGNORED);
        assertThat(result.verdict()).isEqualTo(Verdict.AC);
        sandboxed.add((double) result.tests().getFirst().cpu().toNanos() / 1e6);
        bare.add(cpuMillis(shell));
      }
    }
    System.out.printf(
        "%s, %d runs: median %.0f ms and interquartile range %.1f ms; with no sandbox %.0f ms and %.1f ms; %.2f times%n",
        address,
        RUNS,
        Timings.percentile(sandboxed, 50),
        range(sandboxed),
        Timings.percentile(bare, 50),
        range(bare),
        range(sandboxed) / range(bare));
  }

  private static Path build(ShellLoop shell, Path loop, long steps) throws Exception {
    Path source =
        Files.writeString(
            loop.resolve("spin.c"),
            """
            #include <stdio.h>
            int main(void) {
              unsigned long x = 1;
              for (long i = 0; i < %dL; i++) x = (x ^ x >> 7) * 31 + 7;
              printf("%%d\\n", x ? 2 : 0);
            }
            """
                .formatted(steps));
    shell.send("");
    shell.run(ShellLoop.compileC("spin.c"));
    return source;
  }

  private static double cpuMillis(ShellLoop shell) throws Exception {
    String seconds = shell.run("TIMEFORMAT='%3U %3S'; { time ./program >$OUT; } 2>&1");
    return 1000 * Stream.of(seconds.split(" ", -1)).mapToDouble(Double::parseDouble).sum();
  }

  private static double range(List<Double> millis) {
    return Timings.percentile(millis, 75) - Timings.percentile(millis, 25);
  }
}
