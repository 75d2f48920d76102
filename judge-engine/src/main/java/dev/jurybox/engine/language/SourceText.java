package dev.jurybox.engine.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.Arrays;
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
   * @param usual what the authors' editors save when it is not Unicode; a few Chinese characters
   *     are too little for a detector, so this overrules it. UTF-8 leaves the choice to it.
   */
  public static String decode(byte[] bytes, Charset usual) {
    String text = new String(bytes, UTF_8);
    if (!Arrays.equals(text.getBytes(UTF_8), bytes)) {
      text = new String(bytes, charsetOf(bytes, usual));
    }
    return text.startsWith("\uFEFF") ? text.substring(1) : text;
  }

  private static Charset charsetOf(byte[] bytes, Charset usual) {
    var detector = new UniversalDetector();
    detector.handleData(bytes);
    detector.dataEnd();
    String found = detector.getDetectedCharset();
    boolean trusted = found != null && (usual.equals(UTF_8) || found.startsWith("UTF-"));
    return trusted ? Charset.forName(found, usual) : usual;
  }
}
