package dev.jurybox.plagiarism.explain;

import dev.jurybox.plagiarism.syntax.Token;
import java.util.List;

/**
 * A stretch of a submission's text, from offset {@code start} up to but not including {@code end}.
 */
public record Span(int start, int end) {
  static Span of(List<Token> tokens, int first, int last) {
    return new Span(tokens.get(first).start(), tokens.get(last).end());
  }

  static Span of(Token token) {
    return new Span(token.start(), token.end());
  }

  public String in(String text) {
    return text.substring(start, end);
  }
}
