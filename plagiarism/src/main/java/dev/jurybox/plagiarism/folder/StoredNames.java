package dev.jurybox.plagiarism.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.stream.Stream;

/** Reads the names of one folder or zip, whose bytes are UTF-8, or GBK from Chinese Windows. */
final class StoredNames {
  private static final char UNREADABLE = '\uFFFD';
  private static final char FIRST_OF_THREE_BYTES = '\u0800';

  private final boolean someAreGbk;

  StoredNames(Stream<byte[]> all) {
    someAreGbk = all.anyMatch(name -> new String(name, UTF_8).indexOf(UNREADABLE) >= 0);
  }

  String decode(byte[] name) {
    String text = new String(name, UTF_8);
    // The GBK of 郑伟 is also the UTF-8 of two-byte letters, so only the other names can tell.
    boolean gbk =
        text.indexOf(UNREADABLE) >= 0
            || (someAreGbk && text.chars().allMatch(letter -> letter < FIRST_OF_THREE_BYTES));
    return gbk ? new String(name, Charset.forName("GB18030")) : text;
  }
}
