package dev.jurybox.engine.format.reading;

import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;

/** Drops the CR of each CRLF, and changes nothing else. */
final class LfInputStream extends InputStream {
  private final PushbackInputStream source;

  LfInputStream(InputStream source) {
    this.source = new PushbackInputStream(source);
  }

  @Override
  public int read() throws IOException {
    int b = source.read();
    return b == '\r' && lfFollows() ? source.read() : b;
  }

  @Override
  public int read(byte[] into, int offset, int most) throws IOException {
    int length = source.read(into, offset, most);
    int kept = offset;
    for (int i = offset, end = offset + length; i < end; i++) {
      if (into[i] == '\r' && i + 1 == end && lfFollows()) {
        into[kept++] = (byte) source.read();
      } else if (into[i] != '\r' || i + 1 == end || into[i + 1] != '\n') {
        into[kept++] = into[i];
      }
    }
    return length < 0 ? -1 : kept - offset;
  }

  private boolean lfFollows() throws IOException {
    int next = source.read();
    if (next >= 0) {
      source.unread(next);
    }
    return next == '\n';
  }
}
