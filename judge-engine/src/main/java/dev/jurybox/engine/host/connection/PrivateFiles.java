package dev.jurybox.engine.host.connection;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;

/** Writes keys so that only their owner can read them, and never by halves. */
final class PrivateFiles {
  private PrivateFiles() {}

  static void write(Path file, byte[] content) throws IOException {
    Path folder = Files.createDirectories(Objects.requireNonNull(file.getParent()));
    // A temporary file is made with no rights for others.
    Path unfinished = Files.write(Files.createTempFile(folder, "new", null), content);
    Files.move(unfinished, file, StandardCopyOption.ATOMIC_MOVE);
  }
}
