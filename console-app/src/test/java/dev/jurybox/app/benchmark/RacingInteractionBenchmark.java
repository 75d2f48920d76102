package dev.jurybox.app.benchmark;

import static dev.jurybox.engine.judge.Court.c;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jurybox.app.cli.Cli;
import dev.jurybox.engine.format.PackageFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Both sides of an interaction fail at nearly the same moment, while every core is kept busy. */
class RacingInteractionBenchmark {
  private static final int RUNS = Integer.getInteger("runs", 200);
  private static final int SPINNERS =
      Integer.getInteger("spinners", 2 * Runtime.getRuntime().availableProcessors());
  private static final String BAD_GUESS = "puts(\"99\"); fflush(stdout);";

  private record Race(String name, String body, String verdict) {}

  private static final List<Race> RACES =
      List.of(
          new Race("bad guess, crash at once", BAD_GUESS + "abort();", "WA"),
          new Race("bad guess, crash at end of input", BAD_GUESS + "getchar(); abort();", "WA"),
          new Race("bad guess, endless loop", BAD_GUESS + "for (;;);", "WA"),
          new Race("crash before guessing", "abort();", "RTE"));

  @TempDir Path folder;
  private final ExecutorService load = Executors.newCachedThreadPool();

  static List<String> hosts() {
    return List.of(Programs.DOCKER_HOST, "local");
  }

  @BeforeEach
  void loadTheMachine() {
    for (int i = 0; i < SPINNERS; i++) {
      load.execute(() -> {
        while (!Thread.currentThread().isInterrupted()) {
          Thread.onSpinWait();
        }
      });
    }
  }

  @AfterEach
  void relieveIt() {
    load.shutdownNow();
  }

  @ParameterizedTest
  @MethodSource("hosts")
  void measure(String host) throws IOException {
    Path problem =
        PackageFixture.legacy(folder.resolve("guess"))
            .timeLimit(2)
            .test("", "")
            .validator(
                "custom interactive",
                "guess.c",
                c("int guess; return scanf(\"%d\", &guess) == 1 && guess == 7 ? 42 : 43;"))
            .path();
    for (Race race : RACES) {
      Path source = Files.writeString(folder.resolve("race.c"), c(race.body()));
      List<Object> command =
          new ArrayList<>(List.of("judge", problem, "--host", host, "--slots", 1, "--json"));
      command.addAll(Collections.nCopies(RUNS, source));

      Map<String, Long> verdicts =
          new Cli(folder.resolve("home"))
              .run(command.toArray()).jsonLines().stream()
                  .collect(
                      Collectors.groupingBy(
                          line -> line.get("verdict").asText(), Collectors.counting()));

      System.out.printf("%s: %s: %s%n", host, race.name(), verdicts);
      assertThat(verdicts).isEqualTo(Map.of(race.verdict(), (long) RUNS));
    }
  }
}
