package dev.jurybox.contest.importing;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * What the user asked of an import.
 *
 * @param timeLimit in place of each package's own; null to keep that
 */
public record ImportOptions(@Nullable Duration timeLimit) {
  public static final ImportOptions DEFAULT = new ImportOptions(null);
}
