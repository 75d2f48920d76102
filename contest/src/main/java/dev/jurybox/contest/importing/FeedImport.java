package dev.jurybox.contest.importing;

import dev.jurybox.contest.Contest;
import dev.jurybox.contest.event.Subject;
import dev.jurybox.contest.feed.FeedFiles;
import dev.jurybox.contest.feed.Recording;
import dev.jurybox.engine.Progress;
import dev.jurybox.engine.files.FileStore;
import java.nio.file.Path;
import java.util.List;

/** A CLICS event feed or contest package: a whole contest, with its recorded verdicts. */
final class FeedImport implements ImportKind {
  @Override
  public boolean recognises(Path path) {
    return FeedFiles.recognises(path);
  }

  @Override
  public List<Addition> read(
      Path path, ImportOptions options, FileStore staging, Progress progress) {
    Recording recording = FeedFiles.read(path, staging);
    return List.of(
        new Addition(Subject.SETTINGS, recording.contestId(), contest -> take(contest, recording)));
  }

  private static Imported take(Contest contest, Recording recording) {
    Recording.Taken taken = recording.takeInto(contest);
    Imported.Effect again = taken.changed() ? Imported.Effect.CHANGED : Imported.Effect.UNCHANGED;
    return new Imported(
        Subject.SETTINGS,
        recording.contestId(),
        taken.first() ? Imported.Effect.ADDED : again,
        taken.summary(),
        taken.warnings());
  }
}
