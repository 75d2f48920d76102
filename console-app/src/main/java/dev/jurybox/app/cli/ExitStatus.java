package dev.jurybox.app.cli;

/** What scripts read from the exit status. */
final class ExitStatus {
  static final int DONE = 0;
  static final int CHECK_FAILED = 1;
  static final int BAD_INPUT = 2;
  static final int CANNOT_JUDGE = 3;

  private ExitStatus() {}
}
