package dev.jurybox.plagiarism.folder;

import java.io.IOException;
import java.nio.file.Path;

/** A folder or zip that cannot be used. The message names it, the cause and the fix. */
public final class UnusableInputException extends IOException {
  private static final long serialVersionUID = 1;

  UnusableInputException(Path path, String causeAndFix) {
    super(path + ": " + causeAndFix);
  }
}
