package dev.jurybox.contest.exam;

import dev.jurybox.contest.similarity.Notes;
import dev.jurybox.plagiarism.review.Decision;
import dev.jurybox.plagiarism.review.Findings;
import dev.jurybox.plagiarism.score.Pair;
import java.util.List;
import java.util.stream.Stream;

/**
 * A similarity flag, as seen from one of its two pupils.
 *
 * @param score from 0 to 1
 */
public record Lookalike(String pupil, String problem, String other, double score) {
  /** Both ways round, without the pairs that the coach has cleared. */
  public static List<Lookalike> in(Findings findings, Notes notes) {
    return findings.flagged(notes.threshold()).stream()
        .filter(pair -> !isCleared(pair, notes))
        .flatMap(pair ->
            Stream.of(
                new Lookalike(pair.a().author(), pair.problem(), pair.b().author(), pair.score()),
                new Lookalike(pair.b().author(), pair.problem(), pair.a().author(), pair.score())))
        .toList();
  }

  public boolean isOn(Mark mark) {
    return pupil.equals(mark.pupil()) && problem.equals(mark.problem());
  }

  private static boolean isCleared(Pair pair, Notes notes) {
    return notes.settles(pair)
        && notes.on(pair).orElseThrow().decision().verdict() == Decision.Verdict.CLEARED;
  }
}
