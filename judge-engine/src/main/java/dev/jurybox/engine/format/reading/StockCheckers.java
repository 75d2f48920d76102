package dev.jurybox.engine.format.reading;

import dev.jurybox.engine.problem.Checker;
import java.util.List;
import java.util.Optional;

/**
 * The built-in comparisons that stand in for testlib's stock checkers, where only a name is given.
 */
public final class StockCheckers {
  private StockCheckers() {}

  /** {@code flags} become each test's checker arguments. */
  public record Stock(Checker checker, List<String> flags) {
    Stock(Checker.Comparison comparison, String... flags) {
      this(new Checker.BuiltIn(comparison), List.of(flags));
    }
  }

  public static Optional<Stock> named(String name) {
    Checker.Comparison tokens = Checker.Comparison.TOKENS;
    return Optional.ofNullable(
        switch (name) {
          case "wcmp", "ncmp", "icmp", "hcmp" -> new Stock(tokens, "case_sensitive");
          case "yesno", "nyesno" -> new Stock(tokens);
          case "lcmp" -> new Stock(Checker.Comparison.TOKENS_BY_LINE);
          case "fcmp" -> new Stock(Checker.Comparison.LINES);
          case "rcmp4" -> new Stock(tokens, "float_tolerance", "1e-4");
          case "rcmp6", "dcmp" -> new Stock(tokens, "float_tolerance", "1e-6");
          case "rcmp9" -> new Stock(tokens, "float_tolerance", "1e-9");
          case "rcmp", "acmp" -> new Stock(tokens, "float_absolute_tolerance", "1.5e-6");
          case "rncmp" -> new Stock(tokens, "float_absolute_tolerance", "1.5e-5");
          default -> null;
        });
  }
}
