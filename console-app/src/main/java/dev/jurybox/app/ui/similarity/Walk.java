package dev.jurybox.app.ui.similarity;

import dev.jurybox.contest.similarity.Compared;
import dev.jurybox.plagiarism.score.Pair;
import java.util.List;

/**
 * A place in a list of pairs. The list stays as it was, however new submissions move the scores.
 */
record Walk(Compared compared, List<Pair> pairs, int index) {
  static Walk from(Pair pair, List<Pair> pairs, Compared compared) {
    return new Walk(compared, pairs, pairs.indexOf(pair));
  }

  Pair pair() {
    return pairs.get(index);
  }

  /** Stops at either end. */
  Walk step(int by) {
    return new Walk(compared, pairs, Math.clamp(index + (long) by, 0, pairs.size() - 1));
  }
}
