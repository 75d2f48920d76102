package dev.jurybox.contest.store;

import dev.jurybox.contest.event.Event;
import dev.jurybox.contest.event.Subject;
import java.time.Instant;
import org.jdbi.v3.core.Handle;

/** A write transaction under way. What it announces is committed with it, or not at all. */
public final class Change {
  private final Handle sql;
  private final Instant now;
  private boolean announced;

  Change(Handle sql, Instant now) {
    this.sql = sql;
    this.now = now;
  }

  public Handle sql() {
    return sql;
  }

  /** The one time of everything in this change. */
  public Instant now() {
    return now;
  }

  public void added(Subject subject, String item) {
    announce(subject, item, Event.Action.ADDED);
  }

  public void changed(Subject subject, String item) {
    announce(subject, item, Event.Action.CHANGED);
  }

  public void removed(Subject subject, String item) {
    announce(subject, item, Event.Action.REMOVED);
  }

  /** "1", "2" and so on for each subject. */
  public String nextId(Subject subject) {
    return sql.select(
            """
            INSERT INTO counters VALUES (?, 1)
            ON CONFLICT DO UPDATE SET last = last + 1 RETURNING last
            """,
            subject)
        .mapTo(String.class)
        .one();
  }

  boolean hasAnnounced() {
    return announced;
  }

  private void announce(Subject subject, String item, Event.Action action) {
    announced = true;
    sql.execute(
        "INSERT INTO events (at, subject, item, action) VALUES (?, ?, ?, ?)",
        now.toEpochMilli(),
        subject,
        item,
        action);
  }
}
