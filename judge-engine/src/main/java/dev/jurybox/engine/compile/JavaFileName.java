package dev.jurybox.engine.compile;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** javac insists that a file be named after its public class, and authors often forget. */
final class JavaFileName {
  private static final Pattern PUBLIC_TYPE =
      Pattern.compile(
          "\\bpublic\\b[^;]{0,200}?\\b(?:class|interface|enum|record)\\s+(\\p{javaJavaIdentifierPart}+)");

  private JavaFileName() {}

  static String of(String path, String source) {
    Matcher type = PUBLIC_TYPE.matcher(topLevel(source));
    String folder = path.substring(0, path.lastIndexOf('/') + 1);
    return type.find() ? folder + type.group(1) + ".java" : path;
  }

  /** The source without comments, literals, and whatever stands in brackets. */
  private static String topLevel(String source) {
    var kept = new StringBuilder();
    int depth = 0;
    int at = 0;
    while (at < source.length()) {
      int after = afterCommentOrLiteral(source, at);
      char next = after > at ? ' ' : source.charAt(at);
      depth += next == '{' || next == '(' ? 1 : 0;
      if (depth == 0) {
        kept.append(next);
      } else if ((next == '}' || next == ')') && --depth == 0) {
        kept.append(next == '}' ? ';' : ' ');
      }
      at = Math.max(after, at + 1);
    }
    return kept.toString();
  }

  private static int afterCommentOrLiteral(String source, int at) {
    if (source.startsWith("//", at)) {
      return after(source, at, "\n", false);
    } else if (source.startsWith("/*", at)) {
      return after(source, at + 2, "*/", false);
    } else if (source.startsWith("\"\"\"", at)) {
      return after(source, at + 3, "\"\"\"", true);
    }
    char first = source.charAt(at);
    return first == '"' || first == '\'' ? after(source, at + 1, String.valueOf(first), true) : at;
  }

  private static int after(String source, int from, String end, boolean escapes) {
    int at = from;
    while (at < source.length() && !source.startsWith(end, at)) {
      at += escapes && source.charAt(at) == '\\' ? 2 : 1;
    }
    return at + end.length();
  }
}
