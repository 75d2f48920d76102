package dev.jurybox.contest.event;

import java.time.Instant;

/**
 * Says that one thing changed; a follower reads what it is now.
 *
 * @param id rises in the order of the commits, whichever process made them
 * @param item the id of the thing
 */
public record Event(long id, Instant at, Subject subject, String item, Action action) {
  public enum Action {
    ADDED,
    CHANGED,
    REMOVED
  }
}
