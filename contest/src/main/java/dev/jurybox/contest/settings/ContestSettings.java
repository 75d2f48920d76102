package dev.jurybox.contest.settings;

import dev.jurybox.contest.store.Names;
import dev.jurybox.engine.BadInputException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a contest is called, and when it runs.
 *
 * @param start null while the contest waits for its director to start it
 */
public record ContestSettings(String id, String name, @Nullable Instant start, Duration duration) {
  public static final Duration USUAL_DURATION = Duration.ofHours(5);

  private static final Duration LONGEST = Duration.ofDays(3660);

  public ContestSettings {
    id = Names.checked("a contest's id", id);
    name = Names.checked("a contest's name", name);
    if (!duration.isPositive() || duration.compareTo(LONGEST) > 0) {
      throw new BadInputException("a contest's duration must be above zero and at most ten years");
    }
  }

  /** Five hours, not yet started, and named after the folder. */
  public static ContestSettings forFolder(Path folder) {
    String id = Objects.toString(folder.toAbsolutePath().normalize().getFileName(), "");
    return new ContestSettings(id, id, null, USUAL_DURATION);
  }

  public ContestSettings named(String newName) {
    return new ContestSettings(id, newName, start, duration);
  }

  public ContestSettings startingAt(Instant newStart) {
    return new ContestSettings(id, name, newStart, duration);
  }

  public ContestSettings lasting(Duration newDuration) {
    return new ContestSettings(id, name, start, newDuration);
  }
}
