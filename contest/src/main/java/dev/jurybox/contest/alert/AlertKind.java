package dev.jurybox.contest.alert;

import static dev.jurybox.contest.alert.Severity.CRITICAL;
import static dev.jurybox.contest.alert.Severity.WARNING;

/** Each kind's comment names its item, then its details in order. */
public enum AlertKind {
  /** No item; how many. */
  UNANSWERED_QUESTIONS(WARNING),
  /** A host; the cause. */
  HOST_SILENT(CRITICAL),
  /** No item; the number of waiting jobs. */
  QUEUE_GROWING(WARNING);

  private final Severity severity;

  AlertKind(Severity severity) {
    this.severity = severity;
  }

  public Severity severity() {
    return severity;
  }
}
