package dev.jurybox.engine.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.nio.charset.Charset;
import org.mozilla.universalchardet.UniversalDetector;

/** Source files are kept as they were sent; compilers and viewers get them from here. */
public final class SourceText {

  private SourceText() {}

  /** The text of a file in any encoding, without its byte order mark. */
  public static String decode(byte[] bytes) {
    return decode(bytes, UTF_8);
  }

  /**
   * The text of a file from authors whose encoding is known.
   *
   * @param usual what the authors' editors save when it is not Unicode; this overrules the
   *     detector, and UTF-8 leaves the choice to it
   */
  public static String decode(byte[] bytes, Charset usual) {
    boolean utf8 = Encodings.fits(new ByteArrayInputStream(bytes), UTF_8);
    String text = new String(bytes, utf8 ? UTF_8 : charsetOf(bytes, usual));
    return text.startsWith("\uFEFF") ? text.substring(1) : text;
  }

  private static Charset charsetOf(byte[] bytes, Charset usual) {
    var detector = new UniversalDetector();
    detector.handleData(bytes);
    detector.dataEnd();
    String found = detector.getDetectedCharset();
    Charset guess = found == null ? UTF_8 : Charset.forName(found, UTF_8);
    if (!usual.equals(UTF_8)) {
      return found != null && found.startsWith("UTF-") ? guess : usual;
    }
    // A few Chinese characters get no guess, or a Cyrillic one; other text seldom pairs up so.
    boolean vague =
        found == null || (guess.canEncode() && guess.newEncoder().maxBytesPerChar() == 1);
    return vague ? Encodings.commonChinese(new ByteArrayInputStream(bytes)).orElse(guess) : guess;
  }
}
