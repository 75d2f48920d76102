package dev.jurybox.engine.judge;

/** Hears how a judgement is getting on. It is called on the judging thread, so it must be quick. */
public interface JudgeListener {
  JudgeListener IGNORED = new JudgeListener() {};

  enum Stage {
    COMPILING,
    RUNNING,
    CHECKING
  }

  /** {@code test} counts from 1 up to {@code total}, and is 0 while compiling. */
  default void entered(Stage stage, int test, int total) {}

  default void finished(TestResult result) {}
}
