package dev.jurybox.contest.backup;

import dev.jurybox.engine.Progress;
import dev.jurybox.engine.files.FileStore;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Copies the files of one {@link FileStore} that another lacks. */
final class StoredFiles {
  static final String FOLDER = "files";

  private static final Pattern DIGEST = Pattern.compile("[0-9a-f]{64}");

  private StoredFiles() {}

  /** Returns the names of those whose bytes are not what their names say. */
  static List<String> copyNew(Path from, Path to, Progress progress) throws IOException {
    FileStore target = FileStore.durable(to);
    List<Path> missing = new ArrayList<>();
    for (Path file : list(from)) {
      Path copy = to.resolve(from.relativize(file));
      // A drive with no journal can be left with a short file when it is pulled.
      if (!Files.exists(copy) || Files.size(copy) != file.toFile().length()) {
        Files.deleteIfExists(copy);
        missing.add(file);
      }
    }
    List<String> damaged = new ArrayList<>();
    int done = 0;
    for (Path file : missing) {
      progress.report("Copying sources and tests", done++, missing.size());
      String name = String.valueOf(file.getFileName());
      try (InputStream content = Files.newInputStream(file)) {
        if (!target.put(content).sha256().equals(name)) {
          damaged.add(name);
        }
      } catch (NoSuchFileException e) {
        // An artifact may be deleted at any moment.
        if (Files.exists(file) || !Files.exists(from)) {
          throw e;
        }
      }
    }
    return damaged;
  }

  private static List<Path> list(Path store) throws IOException {
    List<Path> files = new ArrayList<>();
    for (String prefix : BackupFolder.names(store).filter(name -> name.length() == 2).toList()) {
      try (Stream<Path> inside = Files.list(store.resolve(prefix))) {
        inside
            .filter(file -> DIGEST.matcher(String.valueOf(file.getFileName())).matches())
            .forEach(files::add);
      }
    }
    return files;
  }
}
