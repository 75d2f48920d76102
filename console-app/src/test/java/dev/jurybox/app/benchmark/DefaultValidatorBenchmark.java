package dev.jurybox.app.benchmark;

import static dev.jurybox.app.benchmark.Programs.JURYBOX;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Agreement with the cases that problemtools keeps for its default validator, each judged end to
 * end. {@code -Dproblemtools=FOLDER} names a checkout.
 */
class DefaultValidatorBenchmark {
  @TempDir Path folder;

  @Test
  void measure() throws Exception {
    String checkout = System.getProperty("problemtools");
    assertThat(checkout).as("-Dproblemtools=FOLDER, as an absolute path").isNotNull();
    List<Path> cases;
    try (Stream<Path> entries = Files.list(Path.of(checkout, "tests/default_validator_tests"))) {
      cases = entries.filter(entry -> Files.exists(entry.resolve("judge.ans"))).toList();
    }

    List<Path> disagreeing = new ArrayList<>();
    for (Path source : cases) {
      boolean accepted = Files.readString(source.resolve("expected_exit_code.txt")).contains("42");
      if (!judge(source).equals(accepted ? "AC" : "WA")) {
        disagreeing.add(source.getFileName());
      }
    }

    System.out.printf("%d of %d cases agree%n", cases.size() - disagreeing.size(), cases.size());
    assertThat(cases).isNotEmpty();
    assertThat(disagreeing).isEmpty();
  }

  private String judge(Path source) throws Exception {
    Path problem = folder.resolve(source.getFileName());
    Path secret = Files.createDirectories(problem.resolve("data/secret"));
    Path args = source.resolve("args.txt");
    String flags = Files.exists(args) ? Files.readString(args).strip().replace('\n', ' ') : "";
    Files.writeString(problem.resolve("problem.yaml"), "validator_flags: '" + flags + "'\n");
    Files.writeString(secret.resolve("1.in"), "\n");
    Files.copy(source.resolve("judge.ans"), secret.resolve("1.ans"));
    Path printer =
        Files.writeString(
            folder.resolve("printer.py"),
            "import sys\nsys.stdout.buffer.write(bytes.fromhex('%s'))\n"
                .formatted(
                    HexFormat.of().formatHex(Files.readAllBytes(source.resolve("user.out")))));
    return Programs.run(
            JURYBOX, "judge", problem, printer, "--host=local", "--time-limit=5", "--json")
        .jsonLines()
        .getFirst()
        .get("verdict")
        .asText();
  }
}
