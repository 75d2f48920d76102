package dev.jurybox.contest.backup;

import dev.jurybox.contest.store.Json;
import dev.jurybox.engine.BadInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;

/** A folder that Jurybox made for one contest's backup. It has no database that could be opened. */
public record BackupFolder(Path path) {
  /**
   * Whose backup it is.
   *
   * @param source the contest's folder, which tells the contest from a copy of it
   */
  public record Owner(String contestId, String contestName, String source, String token) {}

  private static final String MARK = "jurybox-backup.json";
  private static final String TAKEN_OVER = "taken-over-";

  public static boolean isBackup(Path folder) {
    return Files.isRegularFile(folder.resolve(MARK));
  }

  /** The folder itself, or else the backups directly inside it, the most recent first. */
  public static List<BackupFolder> findIn(Path folder) {
    return (isBackup(folder) ? Stream.of(folder) : names(folder).map(folder::resolve))
        .filter(BackupFolder::isBackup)
        .map(BackupFolder::new)
        .filter(backup -> !backup.snapshots().isEmpty())
        .sorted(
            Comparator.comparing((BackupFolder backup) -> backup.snapshots().getFirst().at())
                .reversed())
        .toList();
  }

  /** As {@link #findIn}, but there must be one. */
  public static List<BackupFolder> requireIn(Path folder) {
    List<BackupFolder> found = findIn(folder);
    if (found.isEmpty()) {
      throw new BadInputException(
          folder
              + " holds no finished backup; choose the folder or the drive that the contest was backed up to");
    }
    return found;
  }

  /** Under a name that nothing in {@code parent} has yet. */
  static BackupFolder create(Path parent, Owner owner) throws IOException {
    String name = owner.contestId().replaceAll("[^\\p{L}\\p{N}_-]+", "-") + "-backup";
    for (int number = 1; ; number++) {
      Path path = parent.resolve(number == 1 ? name : name + "-" + number);
      if (!Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
        Files.createDirectory(path);
        Files.writeString(
            path.resolve(MARK),
            Json.write(owner),
            StandardOpenOption.CREATE_NEW,
            StandardOpenOption.SYNC);
        return new BackupFolder(path);
      }
    }
  }

  /** Empty if the folder is gone, or its mark cannot be read. */
  public Optional<Owner> owner() {
    try {
      return Optional.of(Json.read(Files.readString(path.resolve(MARK)), Owner.class));
    } catch (IOException | UncheckedIOException _) {
      return Optional.empty();
    }
  }

  /** Newest first. */
  public List<Snapshot> snapshots() {
    return names(path)
        .flatMap(name -> Snapshot.named(name).stream())
        .sorted(Comparator.comparingLong(Snapshot::number).reversed())
        .toList();
  }

  Path file(Snapshot snapshot) {
    return path.resolve(snapshot.fileName());
  }

  Path files() {
    return path.resolve(StoredFiles.FOLDER);
  }

  /** Counts one more takeover, and returns how many there have been. */
  long countTakeover() {
    long number = names(path).filter(name -> name.startsWith(TAKEN_OVER)).count() + 1;
    try {
      Files.write(
          path.resolve(TAKEN_OVER + number),
          new byte[0],
          StandardOpenOption.CREATE,
          StandardOpenOption.SYNC);
    } catch (IOException e) {
      // A stick that has turned read-only must still save the contest.
      LoggerFactory.getLogger(BackupFolder.class)
          .warn("The takeover cannot be noted in {}: {}", path, e.toString());
    }
    return number;
  }

  /** None where there is no such folder. */
  static Stream<String> names(Path folder) {
    return Stream.ofNullable(folder.toFile().list()).flatMap(Stream::of);
  }
}
