package dev.jurybox.contest.standings;

import dev.jurybox.engine.Verdict;
import dev.jurybox.engine.judge.Judgement;
import java.math.BigDecimal;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What counts for a submission.
 *
 * @param verdict null while none does
 * @param score null on a pass-fail problem
 * @param groupScores by the group's name
 */
public record Result(
    @Nullable Verdict verdict, @Nullable BigDecimal score, Map<String, BigDecimal> groupScores) {
  public static final Result PENDING = of(null, null);

  public static Result of(@Nullable Verdict verdict, @Nullable BigDecimal score) {
    return new Result(verdict, score, Map.of());
  }

  public static Result of(Judgement judgement) {
    return new Result(judgement.verdict(), judgement.score(), judgement.groupScores());
  }

  public boolean isPending() {
    return verdict == null || verdict == Verdict.JE;
  }
}
