package dev.jurybox.engine.check;

import dev.jurybox.engine.Verdict;
import dev.jurybox.engine.sandbox.Content;
import java.math.BigDecimal;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a checker, or a limit, says of one run.
 *
 * @param points null where the test's own points apply
 * @param next not null when the submission is to run again
 */
public record Ruling(
    Verdict verdict, @Nullable BigDecimal points, String message, @Nullable NextPass next) {

  /** {@code notes} are the files that the checker finds again in the next pass, by path. */
  public record NextPass(Content input, Map<String, Content> notes) {}

  public static Ruling of(Verdict verdict, String message) {
    return new Ruling(verdict, null, message, null);
  }

  public boolean accepted() {
    return verdict == Verdict.AC;
  }

  public Ruling followedBy(NextPass pass) {
    return new Ruling(verdict, points, message, pass);
  }
}
