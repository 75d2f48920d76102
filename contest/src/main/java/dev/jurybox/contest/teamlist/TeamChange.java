package dev.jurybox.contest.teamlist;

import dev.jurybox.contest.team.Registration;
import dev.jurybox.contest.team.TeamField;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an import does to one team.
 *
 * @param before null for a new team
 */
public record TeamChange(@Nullable Registration before, Registration after) {
  public enum Effect {
    ADDED,
    CHANGED,
    UNCHANGED
  }

  public Effect effect() {
    if (before == null) {
      return Effect.ADDED;
    }
    return before.equals(after) ? Effect.UNCHANGED : Effect.CHANGED;
  }

  /** None for a new team. */
  public List<TeamField> fields() {
    return before == null ? List.of() : before.differences(after);
  }
}
