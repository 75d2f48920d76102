package dev.jurybox.plagiarism.syntax;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One C macro or type alias.
 *
 * @param parameters null if it is used without brackets
 */
record Macro(@Nullable List<String> parameters, List<Token> body) {
  private static final String VARIADIC = "__VA_ARGS__";

  /** Reads what follows {@code #define}, starting with the macro's name. */
  static Macro define(List<Token> line) {
    if (line.size() < 2 || !line.get(1).is("(") || line.get(1).start() != line.getFirst().end()) {
      return new Macro(null, line.subList(1, line.size()));
    }
    var parameters = new ArrayList<String>();
    int at = 2;
    for (; at < line.size() && !line.get(at).is(")"); at++) {
      Token token = line.get(at);
      if (token.type() == Token.Type.WORD) {
        parameters.add(token.text());
      } else if (token.is("...") && line.get(at - 1).type() != Token.Type.WORD) {
        parameters.add(VARIADIC);
      }
    }
    return new Macro(parameters, line.subList(Math.min(at + 1, line.size()), line.size()));
  }

  /** The body with the arguments put in, cut off once it is longer than {@code limit} tokens. */
  List<Token> apply(List<List<Token>> arguments, int limit) {
    var result = new ArrayList<Token>();
    for (int i = 0; i < body.size() && result.size() <= limit; i++) {
      Token token = body.get(i);
      if (token.is("#") && i + 1 < body.size()) {
        result.add(new Token(Token.Type.STRING, "\"\"", token.start(), token.end(), -1));
        i++;
      } else if (token.is("##") && i + 1 < body.size() && !result.isEmpty()) {
        paste(result, substitute(body.get(++i), arguments));
      } else {
        result.addAll(substitute(token, arguments));
      }
    }
    return result;
  }

  private List<Token> substitute(Token token, List<List<Token>> arguments) {
    int index = parameters == null ? -1 : parameters.indexOf(token.text());
    if (index < 0) {
      return List.of(token);
    }
    return index < arguments.size() ? arguments.get(index) : List.of();
  }

  private static void paste(List<Token> result, List<Token> right) {
    Token left = result.getLast();
    // Pasting a name to itself again and again would double its length each time.
    if (right.isEmpty() || left.is(",") || left.text().length() > 100) {
      result.addAll(right);
      return;
    }
    result.set(
        result.size() - 1,
        new Token(
            left.type(), left.text() + right.getFirst().text(), left.start(), left.end(), -1));
    result.addAll(right.subList(1, right.size()));
  }
}
