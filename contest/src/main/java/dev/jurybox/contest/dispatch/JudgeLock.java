package dev.jurybox.contest.dispatch;

import dev.jurybox.engine.HostException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.Set;

/** Makes a process the only judge of a contest. The system frees it however the process ends. */
public final class JudgeLock implements AutoCloseable {
  private static final String FILE = "judge.lock";

  /**
   * On POSIX, closing any channel to a file drops the process's lock, so none may be opened twice.
   */
  private static final Set<Path> HELD = new HashSet<>();

  private final Path file;
  private final FileChannel channel;

  private JudgeLock(Path file, FileChannel channel) {
    this.file = file;
    this.channel = channel;
  }

  /**
   * Takes the lock without waiting.
   *
   * @throws HostException if the contest is being judged already
   */
  public static JudgeLock take(Path folder) {
    try {
      Path file = folder.toRealPath().resolve(FILE);
      synchronized (HELD) {
        if (!HELD.contains(file)) {
          FileChannel channel =
              FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
          if (channel.tryLock() != null) {
            HELD.add(file);
            return new JudgeLock(file, channel);
          }
          channel.close();
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException("cannot lock the contest " + folder + ": " + e, e);
    }
    throw new HostException(
        folder + " is already being judged, by a console or by \"jurybox serve\"; stop that first");
  }

  @Override
  public void close() {
    synchronized (HELD) {
      try {
        if (channel.isOpen()) {
          HELD.remove(file);
          channel.close();
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
