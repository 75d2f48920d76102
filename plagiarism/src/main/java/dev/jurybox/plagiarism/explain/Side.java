package dev.jurybox.plagiarism.explain;

import dev.jurybox.plagiarism.syntax.Program;
import dev.jurybox.plagiarism.syntax.Token;
import dev.jurybox.plagiarism.syntax.Use;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * One submission of a pair, as it is shown.
 *
 * @param text what all spans point into
 * @param template what came from a supplied template
 * @param boilerplate imports, stream set-up and fast input or output, which were not compared
 * @param unused dead statements and functions that nothing calls
 */
public record Side(String text, List<Span> template, List<Span> boilerplate, List<Span> unused) {
  static Side of(String text, Program program) {
    return new Side(
        text,
        spans(program, use -> use == Use.TEMPLATE),
        spans(program, use -> use == Use.BOILERPLATE),
        spans(program, use -> use == Use.DEAD || use == Use.UNREACHED));
  }

  private static List<Span> spans(Program program, Predicate<Use> wanted) {
    var spans = new ArrayList<Span>();
    List<Token> tokens = program.tokens();
    int first = 0;
    for (int at = 0; at <= tokens.size(); at++) {
      if (at == tokens.size() || !wanted.test(program.use(at))) {
        if (first < at) {
          spans.add(Span.of(tokens, first, at - 1));
        }
        first = at + 1;
      }
    }
    return List.copyOf(spans);
  }
}
