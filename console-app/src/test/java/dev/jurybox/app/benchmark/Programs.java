package dev.jurybox.app.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jurybox.app.cli.Cli;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;

/** Runs programs as a user would, the built {@code ./jurybox} among them. */
final class Programs {
  static final String DOCKER_HOST = System.getenv("JURYBOX_TEST_DOCKER");
  static final Path JURYBOX = Path.of(System.getProperty("jurybox.root"), "jurybox");

  private Programs() {}

  static Process start(Object... command) throws IOException {
    return new ProcessBuilder(Arrays.stream(command).map(String::valueOf).toList())
        .redirectError(Redirect.DISCARD)
        .redirectOutput(Redirect.DISCARD)
        .start();
  }

  /** Runs a command that must succeed. */
  static Cli.Result run(Object... command) throws IOException, InterruptedException {
    Process process =
        new ProcessBuilder(Arrays.stream(command).map(String::valueOf).toList()).start();
    StringBuilder err = new StringBuilder();
    Thread reader =
        Thread.startVirtualThread(
            () -> process.errorReader(UTF_8).lines().forEach(line -> err.append(line + "\n")));
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    reader.join();
    assertThat(process.waitFor()).as("%s: %s", Arrays.toString(command), err).isZero();
    return new Cli.Result(0, out, err.toString());
  }

  static Cli.Result docker(Object... args) throws IOException, InterruptedException {
    return run(
        Stream.concat(Stream.of("docker", "--host", DOCKER_HOST), Arrays.stream(args)).toArray());
  }
}
