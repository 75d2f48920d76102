package dev.jurybox.app.ui.rejudges;

import dev.jurybox.contest.rejudge.Choice;
import dev.jurybox.contest.rejudge.Preview;
import dev.jurybox.contest.rejudge.RejudgeRow;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Which changes the user has ticked, in a form that also covers those still to come.
 *
 * @param all whether a change starts ticked; that of an override never does
 * @param flipped the submissions whose box the user has changed since
 */
record Ticks(boolean keepAccepted, boolean all, Set<String> flipped) {
  static final Ticks INITIAL = new Ticks(false, true, Set.of());

  Ticks flipping(String submissionId) {
    Set<String> changed = new HashSet<>(flipped);
    if (!changed.remove(submissionId)) {
      changed.add(submissionId);
    }
    return new Ticks(keepAccepted, all, changed);
  }

  Ticks keepingAccepted(boolean keep) {
    return new Ticks(keep, all, flipped);
  }

  Ticks withAll(boolean ticked) {
    return new Ticks(keepAccepted, ticked, Set.of());
  }

  Choice choice(Preview preview) {
    return new Choice(
        keepAccepted,
        preview.rows().stream()
            .filter(row -> (all && !row.overridden()) != flipped.contains(row.submissionId()))
            .map(RejudgeRow::submissionId)
            .collect(Collectors.toSet()));
  }
}
