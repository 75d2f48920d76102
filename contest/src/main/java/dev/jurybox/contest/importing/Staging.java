package dev.jurybox.contest.importing;

import dev.jurybox.contest.Contest;
import dev.jurybox.engine.Progress;
import dev.jurybox.engine.files.FileStore;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** Holds an import's files until all of it has been read, so that a refused one leaves nothing. */
final class Staging implements AutoCloseable {
  private final Path folder;

  /** In the contest's folder, since the system's temporary one may be small or shared. */
  Staging(Contest contest) throws IOException {
    folder = Files.createTempDirectory(contest.folder(), "importing-");
  }

  FileStore files() {
    return FileStore.scratch(folder);
  }

  void copyTo(FileStore target, Progress progress) throws IOException {
    List<Path> staged;
    try (Stream<Path> all = Files.walk(folder)) {
      staged = all.filter(Files::isRegularFile).toList();
    }
    long done = 0;
    for (Path file : staged) {
      progress.report("Storing the files", done++, staged.size());
      try (InputStream content = Files.newInputStream(file)) {
        target.put(content);
      }
    }
  }

  /**
   * On Windows a virus scanner may still hold a file, which is no reason to call the import failed.
   */
  @Override
  public void close() {
    FileUtils.deleteQuietly(folder.toFile());
  }
}
