package dev.jurybox.plagiarism.source;

/** Hears how far a long step has come. It may be called from any thread. */
@FunctionalInterface
public interface Progress {
  Progress NONE = (stage, done, total) -> {};

  /** The steps of a check, in order. Each counts files or submissions. */
  enum Stage {
    READING,
    PARSING,
    COMPARING
  }

  void advanced(Stage stage, int done, int total);

  /** Long steps call this often. They are cancelled by interrupting their thread. */
  static void checkCancelled() throws InterruptedException {
    if (Thread.interrupted()) {
      throw new InterruptedException();
    }
  }
}
