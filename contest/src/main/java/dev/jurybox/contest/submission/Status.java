package dev.jurybox.contest.submission;

/** How far a submission has come. Running and checking alternate, once a test. */
public enum Status {
  QUEUED,
  COMPILING,
  RUNNING,
  CHECKING,
  DONE
}
