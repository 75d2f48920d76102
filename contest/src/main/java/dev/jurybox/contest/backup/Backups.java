package dev.jurybox.contest.backup;

import dev.jurybox.contest.alert.AlertKind;
import dev.jurybox.contest.alert.Alerts;
import dev.jurybox.contest.audit.Audit;
import dev.jurybox.contest.event.Subject;
import dev.jurybox.contest.settings.ContestSettings;
import dev.jurybox.contest.settings.Settings;
import dev.jurybox.contest.store.Store;
import dev.jurybox.engine.BadInputException;
import dev.jurybox.engine.Progress;
import dev.jurybox.engine.files.FileStore;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.locks.ReentrantLock;

/** Where a contest is backed up to, and the backing up. */
public final class Backups {
  /** The one before the newest is there for a drive that was pulled before it had finished. */
  private static final int SNAPSHOTS_KEPT = 2;

  /** A process cannot wait for its own file lock, so its threads wait here. */
  private static final ReentrantLock WRITER = new ReentrantLock();

  private record Target(BackupFolder folder, String token) {}

  private final Path contest;
  private final Store store;
  private final Clock clock;
  private final Settings settings;
  private final Alerts alerts;
  private final Audit audit;

  public Backups(Path contest, Store store, Clock clock) {
    this.contest = contest;
    this.store = store;
    this.clock = clock;
    settings = new Settings(store);
    alerts = new Alerts(store);
    audit = new Audit(store);
  }

  public Optional<BackupFolder> folder() {
    return target().map(Target::folder);
  }

  /**
   * From now on, backs up to a folder of its own inside {@code place}. Nothing else there is
   * touched.
   */
  public BackupFolder sendTo(Path place) {
    Path parent = place.toAbsolutePath().normalize();
    Optional<BackupFolder> present =
        target()
            .filter(this::isOurs)
            .map(Target::folder)
            .filter(
                folder -> parent.equals(folder.path()) || parent.equals(folder.path().getParent()));
    if (present.isPresent()) {
      return present.get();
    }
    try {
      requireSuitable(parent);
      ContestSettings now = settings.get();
      var owner =
          new BackupFolder.Owner(
              now.id(), now.name(), contest.toRealPath().toString(), UUID.randomUUID().toString());
      BackupFolder folder = BackupFolder.create(parent, owner);
      store.change(change -> {
        change
            .sql()
            .execute(
                "REPLACE INTO backup VALUES (1, ?, ?)", folder.path().toString(), owner.token());
        alerts.clear(AlertKind.NO_BACKUP, "");
        change.changed(Subject.BACKUP, "");
        audit.record(Subject.BACKUP, "", "Sent backups to " + folder.path(), "");
      });
      return folder;
    } catch (IOException e) {
      throw new BadInputException(
          "cannot make a backup in %s (%s); choose a folder that you may write to"
              .formatted(place, e),
          e);
    }
  }

  /** What has been backed up stays where it is. */
  public void stop() {
    store.change(change -> {
      if (change.sql().execute("DELETE FROM backup") > 0) {
        alerts.clear(AlertKind.BACKUP_FAILED, "");
        change.changed(Subject.BACKUP, "");
        audit.record(Subject.BACKUP, "", "Stopped the backups", "");
      }
    });
  }

  /**
   * Wherever it is cut off, the last backup stays whole. A failure is thrown, and is an alert too.
   */
  public Snapshot backUp(Progress progress) {
    Target target =
        target()
            .orElseThrow(
                () -> new BadInputException("the contest has no backup folder; choose one first"));
    Snapshot snapshot;
    WRITER.lock();
    try {
      snapshot = write(target, progress);
    } catch (IOException | UncheckedIOException e) {
      String cause =
          isOurs(target)
              ? String.valueOf(e.getMessage())
              : "it is gone, or belongs to another contest; plug the drive in, or choose a folder again";
      if (!Thread.currentThread().isInterrupted()) {
        alerts.raise(AlertKind.BACKUP_FAILED, "", target.folder().path(), cause);
      }
      throw new UncheckedIOException(
          "cannot back up to %s: %s".formatted(target.folder().path(), cause), new IOException(e));
    } finally {
      WRITER.unlock();
    }
    alerts.clear(AlertKind.BACKUP_FAILED, "");
    return snapshot;
  }

  /** Whether nothing is at stake, so that nobody is pressed to guard the contest. */
  public boolean isRehearsal() {
    return store.read(
        sql -> sql.select("SELECT count(*) FROM rehearsal").mapTo(boolean.class).one());
  }

  public void markAsRehearsal() {
    store.change(change -> change.sql().execute("REPLACE INTO rehearsal VALUES (1)"));
  }

  private Snapshot write(Target target, Progress progress) throws IOException {
    BackupFolder folder = target.folder();
    // Without its drive, the same path may well lead to the laptop's own disk.
    if (!isOurs(target)) {
      throw new IOException("not this contest's backup");
    }
    try (FileChannel lock =
            FileChannel.open(
                folder.path().resolve("backup.lock"),
                StandardOpenOption.CREATE,
                StandardOpenOption.WRITE);
        FileLock _ = lock.lock()) {
      removeUnfinished(folder.path());
      removeUnfinished(folder.files());
      List<Snapshot> earlier = folder.snapshots();
      var snapshot =
          new Snapshot(
              earlier.isEmpty() ? 1 : earlier.getFirst().number() + 1,
              Instant.ofEpochMilli(clock.millis()));
      Path incoming = folder.path().resolve("incoming-snapshot");
      store.snapshot(incoming);
      // A file is stored before any row names it, so these are all that the snapshot can need.
      StoredFiles.copyNew(contest.resolve(StoredFiles.FOLDER), folder.files(), progress);
      try (FileChannel written = FileChannel.open(incoming, StandardOpenOption.WRITE)) {
        written.force(true);
      }
      Files.move(incoming, folder.file(snapshot), StandardCopyOption.ATOMIC_MOVE);
      FileStore.syncFolder(folder.path());
      for (Snapshot old : earlier.stream().skip(SNAPSHOTS_KEPT - 1).toList()) {
        Files.delete(folder.file(old));
      }
      return snapshot;
    }
  }

  private static void removeUnfinished(Path folder) throws IOException {
    for (String name :
        BackupFolder.names(folder).filter(each -> each.startsWith("incoming-")).toList()) {
      Files.delete(folder.resolve(name));
    }
  }

  private void requireSuitable(Path parent) throws IOException {
    if (!Files.isDirectory(parent)) {
      throw new BadInputException(
          parent + " is not a folder; plug the drive in, or make the folder");
    }
    if (parent.toRealPath().startsWith(contest.toRealPath())) {
      throw new BadInputException(
          parent + " is inside the contest, and would be lost with it; choose another drive");
    }
    if (BackupFolder.isBackup(parent) || Files.exists(parent.resolve(Store.FILE))) {
      throw new BadInputException(
          parent + " belongs to another contest; choose the folder above it");
    }
  }

  private boolean isOurs(Target target) {
    try {
      String source = contest.toRealPath().toString();
      return target
          .folder()
          .owner()
          .filter(owner -> target.token().equals(owner.token()) && source.equals(owner.source()))
          .isPresent();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Optional<Target> target() {
    return store.read(sql ->
        sql.select("SELECT folder, token FROM backup")
            .map((row, _) ->
                new Target(new BackupFolder(Path.of(row.getString(1))), row.getString(2)))
            .findOne());
  }
}
