package dev.jurybox.engine.host.docker;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.jurybox.engine.BadInputException;
import dev.jurybox.engine.files.Sha256;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Finds the user's Docker as the {@code docker} command does, without connecting to it.
 *
 * @param root the file system's, under which the system-wide socket lies
 */
public record DockerFinder(Map<String, String> environment, Path root) {
  private static final String WINDOWS_PIPE = "npipe:////./pipe/docker_engine";

  public Optional<String> find() {
    return variable("DOCKER_HOST").or(this::fromContext).or(this::usualSocket);
  }

  private Optional<String> fromContext() {
    Optional<Path> found =
        variable("DOCKER_CONFIG")
            .map(Path::of)
            .or(() -> home().map(home -> home.resolve(".docker")));
    if (found.isEmpty()) {
      return Optional.empty();
    }
    Path config = found.get();
    return variable("DOCKER_CONTEXT")
        .or(() -> field(config.resolve("config.json"), "/currentContext"))
        .filter(context -> !context.equals("default"))
        .map(context -> endpoint(config, context));
  }

  private static String endpoint(Path config, String context) {
    Path meta =
        config
            .resolve("contexts/meta")
            .resolve(Sha256.of(context.getBytes(UTF_8)))
            .resolve("meta.json");
    return field(meta, "/Endpoints/docker/Host")
        .orElseThrow(() ->
            new BadInputException(
                "the Docker context \""
                    + context
                    + "\" does not exist; choose another with: docker context use default"));
  }

  /** The system's daemon, then a rootless one, then Docker Desktop on macOS and on Linux. */
  private Optional<String> usualSocket() {
    if (variable("OS").equals(Optional.of("Windows_NT"))) {
      return Optional.of(WINDOWS_PIPE);
    }
    return Stream.of(
            Optional.of(root.resolve("var/run/docker.sock")),
            variable("XDG_RUNTIME_DIR").map(folder -> Path.of(folder, "docker.sock")),
            home().map(home -> home.resolve(".docker/run/docker.sock")),
            home().map(home -> home.resolve(".docker/desktop/docker.sock")))
        .flatMap(Optional::stream)
        .filter(Files::exists)
        .findFirst()
        .map(socket -> "unix://" + socket);
  }

  private Optional<Path> home() {
    return variable("HOME").or(() -> variable("USERPROFILE")).map(Path::of);
  }

  private Optional<String> variable(String name) {
    return Optional.ofNullable(environment.get(name)).filter(value -> !value.isEmpty());
  }

  private static Optional<String> field(Path file, String pointer) {
    if (!Files.exists(file)) {
      return Optional.empty();
    }
    try {
      return Optional.of(new ObjectMapper().readTree(file.toFile()).at(pointer).asText(""))
          .filter(value -> !value.isEmpty());
    } catch (IOException e) {
      throw new BadInputException(file + " is not readable JSON; mend or remove it", e);
    }
  }
}
