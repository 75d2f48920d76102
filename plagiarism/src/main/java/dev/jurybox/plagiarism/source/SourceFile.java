package dev.jurybox.plagiarism.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Optional;
import org.mozilla.universalchardet.UniversalDetector;

/**
 * One file of source code.
 *
 * @param name its name or path; the extension gives the language
 * @param text its text, kept without a byte order mark and with every line ending in {@code \n}
 */
public record SourceFile(String name, String text) {
  /** Larger files are generated, not written, and are left out. */
  public static final int MAX_BYTES = 512 * 1024;

  private static final Charset COMMON_CHINESE = Charset.forName("GB2312");

  public SourceFile {
    text =
        (text.startsWith("\uFEFF") ? text.substring(1) : text)
            .replace("\r\n", "\n")
            .replace('\r', '\n');
  }

  /** Decodes a file in whatever encoding it was saved. */
  public static SourceFile decode(String name, byte[] bytes) {
    return new SourceFile(name, new String(bytes, fits(bytes, UTF_8) ? UTF_8 : charsetOf(bytes)));
  }

  private static Charset charsetOf(byte[] bytes) {
    var detector = new UniversalDetector();
    detector.handleData(bytes);
    detector.dataEnd();
    String found = detector.getDetectedCharset();
    Charset guess = found == null ? UTF_8 : Charset.forName(found, UTF_8);
    // A few Chinese characters get no guess, or a Cyrillic one; other text seldom pairs up so.
    boolean vague =
        found == null || (guess.canEncode() && guess.newEncoder().maxBytesPerChar() == 1);
    return vague && fits(bytes, COMMON_CHINESE) ? COMMON_CHINESE : guess;
  }

  private static boolean fits(byte[] bytes, Charset charset) {
    return Arrays.equals(new String(bytes, charset).getBytes(charset), bytes);
  }

  /** Why a text cannot be compared, if it cannot. */
  public static Optional<LeftOut.Cause> defectOf(String text) {
    if (text.length() > MAX_BYTES) {
      return Optional.of(LeftOut.Cause.TOO_LARGE);
    }
    // Compilers pass over a stray NUL, so one alone must not take a copy out of the check.
    if (text.indexOf('\0') >= 0
        && text.chars().filter(SourceFile::isControl).count() > text.length() / 20) {
      return Optional.of(LeftOut.Cause.BINARY);
    }
    return text.isBlank() ? Optional.of(LeftOut.Cause.EMPTY) : Optional.empty();
  }

  private static boolean isControl(int letter) {
    return letter < ' ' && !Character.isWhitespace(letter);
  }
}
