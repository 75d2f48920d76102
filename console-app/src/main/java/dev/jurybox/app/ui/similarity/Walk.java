package dev.jurybox.app.ui.similarity;

import dev.jurybox.contest.similarity.Compared;
import dev.jurybox.plagiarism.score.Pair;
import java.util.List;

/**
 * A place in a list of pairs. The list stays as it was, however new submissions move the scores.
 */
record Walk(Compared compared, List<Pair> pairs, int index) {
  /** A pair that left the list between its drawing and the click is walked alone. */
  static Walk from(Pair pair, List<Pair> pairs, Compared compared) {
    int index = pairs.indexOf(pair);
    return index < 0 ? new Walk(compared, List.of(pair), 0) : new Walk(compared, pairs, index);
  }

  Pair pair() {
    return pairs.get(index);
  }

  /** Stops at either end. */
  Walk step(int by) {
    return new Walk(compared, pairs, Math.clamp(index + (long) by, 0, pairs.size() - 1));
  }
}
