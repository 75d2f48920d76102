package dev.jurybox.engine;

/** Hears how long work is getting on. The work is cancelled by interrupting its thread. */
@FunctionalInterface
public interface Progress {
  Progress IGNORED = (_, _, _) -> {};

  /** {@code total} is 0 when the length of the step is unknown. */
  void report(String step, long done, long total);

  default void report(String step) {
    report(step, 0, 0);
  }
}
