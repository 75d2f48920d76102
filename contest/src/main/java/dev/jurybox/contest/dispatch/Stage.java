package dev.jurybox.contest.dispatch;

/** What a running job is doing. */
public enum Stage {
  COMPILING,
  RUNNING,
  CHECKING
}
