package dev.jurybox.engine.format;

import dev.jurybox.engine.BadInputException;
import dev.jurybox.engine.Progress;
import dev.jurybox.engine.files.FileStore;
import java.nio.file.Path;
import java.util.List;

/** The way in: reads a folder, zip or export, whatever its format. */
public final class Packages {
  private Packages() {}

  /**
   * Reads the one problem at {@code path}, and puts its files in {@code store}.
   *
   * @throws BadInputException if the package is broken, or holds several problems
   */
  public static ProblemPackage read(Path path, FileStore store) {
    return readAll(path, store, Progress.IGNORED).getFirst();
  }

  /** Reads every problem at {@code path}; there is at least one. */
  @SuppressWarnings("DoNotCallSuggester") // No format is registered yet.
  public static List<ProblemPackage> readAll(Path path, FileStore store, Progress progress) {
    throw new BadInputException(path + " is in no package format that Jurybox reads");
  }
}
