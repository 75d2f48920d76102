package dev.jurybox.engine.host.connection;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** The user's environment variables, read as {@code docker} and {@code ssh} read them. */
public record UserEnvironment(Map<String, String> variables) {
  /** One that is empty counts as absent. */
  public Optional<String> get(String name) {
    return Optional.ofNullable(variables.get(name)).filter(value -> !value.isEmpty());
  }

  public Optional<Path> inHome(String name) {
    return get("HOME").or(() -> get("USERPROFILE")).map(home -> Path.of(home, name));
  }

  /** The {@code docker} command's own folder. */
  public Optional<Path> dockerConfig() {
    return get("DOCKER_CONFIG").map(Path::of).or(() -> inHome(".docker"));
  }
}
