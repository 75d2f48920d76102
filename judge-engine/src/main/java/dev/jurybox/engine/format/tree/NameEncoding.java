package dev.jurybox.engine.format.tree;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.stream.Stream;

/**
 * How the names in one folder or zip are written. Chinese Windows uses GBK and does not say so.
 *
 * @param gbkSeen whether one of them cannot be UTF-8
 */
record NameEncoding(boolean gbkSeen) {
  private static final Charset GBK = Charset.forName("GB18030");

  static NameEncoding of(Stream<byte[]> names) {
    return new NameEncoding(names.anyMatch(name -> isDamaged(new String(name, UTF_8))));
  }

  static boolean isDamaged(String name) {
    return name.indexOf('\uFFFD') >= 0;
  }

  /** Some names, such as 郑伟, are in GBK what other alphabets are in UTF-8. */
  String decode(byte[] raw) {
    String name = new String(raw, UTF_8);
    boolean doubtful = gbkSeen && name.chars().allMatch(letter -> letter < 0x800);
    return doubtful || isDamaged(name) ? new String(raw, GBK) : name;
  }
}
