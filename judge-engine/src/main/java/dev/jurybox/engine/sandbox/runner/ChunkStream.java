package dev.jurybox.engine.sandbox.runner;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;

/** A stream that fetches its bytes a piece at a time, as they are read. */
abstract class ChunkStream extends InputStream {
  private ByteBuffer chunk = ByteBuffer.allocate(0);

  /** Empty at the end. */
  abstract byte[] nextChunk() throws IOException;

  @Override
  public final int read() throws IOException {
    return fill() ? chunk.get() & 0xff : -1;
  }

  @Override
  public final int read(byte[] into, int offset, int length) throws IOException {
    if (length == 0) {
      return 0;
    }
    if (!fill()) {
      return -1;
    }
    int count = Math.min(length, chunk.remaining());
    chunk.get(into, offset, count);
    return count;
  }

  private boolean fill() throws IOException {
    if (!chunk.hasRemaining()) {
      chunk = ByteBuffer.wrap(nextChunk());
    }
    return chunk.hasRemaining();
  }
}
