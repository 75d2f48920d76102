package dev.jurybox.contest.importing;

import dev.jurybox.contest.event.Subject;
import java.util.List;

/**
 * What an import did with one thing.
 *
 * @param summary a few words for people, such as a problem's letter, title and number of tests
 * @param warnings what was converted, left out or doubtful
 */
public record Imported(
    Subject subject, String id, Effect effect, String summary, List<String> warnings) {
  public enum Effect {
    ADDED,
    CHANGED,
    UNCHANGED
  }
}
