package dev.jurybox.contest.queue;

/** What a job does, and so what its item is. */
public enum JobKind {
  /** Judges the submission whose id is the item. */
  JUDGEMENT,
  /** Derives the time limit of the problem whose id is the item. */
  TIME_LIMIT
}
