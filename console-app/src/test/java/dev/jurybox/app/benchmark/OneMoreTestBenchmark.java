package dev.jurybox.app.benchmark;

import static dev.jurybox.app.benchmark.Programs.DOCKER_HOST;
import static dev.jurybox.app.benchmark.Programs.JURYBOX;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What one more test adds to a whole {@code jurybox judge}, beside one {@code docker exec}. */
class OneMoreTestBenchmark {
  private static final int MANY = 1000;
  private static final int ROUNDS = 7;
  private static final int EXECS_A_ROUND = 5;

  @TempDir Path folder;

  @Test
  void measure() throws Exception {
    Path one = DoublingProblem.write(folder.resolve("one"), 1);
    Path many = DoublingProblem.write(folder.resolve("many"), MANY);
    Path source = DoublingProblem.solution(folder.resolve("double.c"), 2);
    String container =
        Programs.docker("run", "-d", "--network=none", "debian:trixie-slim", "sleep", "3600")
            .out()
            .strip();
    try {
      for (String host : List.of(DOCKER_HOST, "local")) {
        judge(one, source, host, 1);
        Timings small = new Timings();
        Timings large = new Timings();
        Timings exec = new Timings();
        for (int round = 0; round < ROUNDS; round++) {
          small.time(() -> judge(one, source, host, 1));
          large.time(() -> judge(many, source, host, MANY));
          for (int i = 0; i < EXECS_A_ROUND; i++) {
            exec.time(() -> Programs.docker("exec", container, "true"));
          }
        }
        double perTest = (large.medianMillis() - small.medianMillis()) / (MANY - 1);
        System.out.printf(
            "%s: 1 test %.0f ms, %d tests %.0f ms, one more %.2f ms; docker exec %.1f ms; 1/%.0f%n",
            host,
            small.medianMillis(),
            MANY,
            large.medianMillis(),
            perTest,
            exec.medianMillis(),
            exec.medianMillis() / perTest);
      }
    } finally {
      Programs.docker("rm", "--force", container);
    }
  }

  private static JsonNode judge(Path problem, Path source, String host, int tests)
      throws Exception {
    JsonNode result =
        Programs.run(JURYBOX, "judge", problem, source, "--host", host, "--slots", 1, "--json")
            .jsonLines()
            .getFirst();
    assertThat(result.get("verdict").asText()).isEqualTo("AC");
    assertThat(result.get("tests")).hasSize(tests);
    return result;
  }
}
