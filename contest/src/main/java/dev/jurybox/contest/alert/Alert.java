package dev.jurybox.contest.alert;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One spell of trouble. It holds no wording: whoever shows it supplies that.
 *
 * @param item the id of the thing in trouble; empty when it is no single thing
 * @param details the names and figures that the wording needs, as its kind lists them
 * @param clearedAt null while the trouble lasts
 * @param acknowledgedAt null until someone has said that they saw it
 */
public record Alert(
    long id,
    AlertKind kind,
    String item,
    List<String> details,
    Instant raisedAt,
    @Nullable Instant clearedAt,
    @Nullable Instant acknowledgedAt) {

  public boolean isOpen() {
    return clearedAt == null;
  }

  public boolean needsAttention() {
    return isOpen() && acknowledgedAt == null;
  }
}
