package dev.jurybox.contest.settings;

/** Where a contest stands. The freeze runs beside these; see {@link Schedule#isFrozen}. */
public enum Phase {
  /** For the director to start it. */
  WAITING,
  SCHEDULED,
  RUNNING,
  PAUSED,
  ENDED,
  FINALISED
}
