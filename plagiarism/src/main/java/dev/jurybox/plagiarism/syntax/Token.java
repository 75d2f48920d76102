package dev.jurybox.plagiarism.syntax;

/**
 * A word of source code. One that came out of a macro has the place of the macro's use.
 *
 * @param start offset of its first character in the source text
 * @param end offset after its last character
 * @param indent its column if it is the first on its line, or else -1
 */
public record Token(Type type, String text, int start, int end, int indent) {
  /** The lexical classes. A keyword is a {@link #WORD}. */
  public enum Type {
    WORD,
    NUMBER,
    STRING,
    SYMBOL,
    COMMENT
  }

  public boolean is(String other) {
    return text.equals(other);
  }

  public boolean startsLine() {
    return indent >= 0;
  }
}
