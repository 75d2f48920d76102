package dev.jurybox.plagiarism.source;

/**
 * Something that was not compared.
 *
 * @param name a file's path, or a submission's id
 */
public record LeftOut(String name, Cause cause) {
  /** Why it was not compared. */
  public enum Cause {
    EMPTY("it is empty"),
    NO_FILES("it came without its source code"),
    BINARY("it is not text"),
    TOO_LARGE("it is larger than " + SourceFile.MAX_BYTES / 1024 + " KiB"),
    NOT_SOURCE("it is not source code"),
    ARCHIVE("it is an archive inside the set; unpack it first"),
    LINK("it is a link or a special file"),
    UNREADABLE("it could not be read"),
    MISPLACED("it is not where the other submissions are, so its author or problem is unknown"),
    ALONE("no other author has code for this problem in this language");

    private final String english;

    Cause(String english) {
      this.english = english;
    }

    public String english() {
      return english;
    }
  }
}
