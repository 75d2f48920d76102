package dev.jurybox.contest.similarity;

import dev.jurybox.contest.Contest;
import dev.jurybox.contest.event.Event;
import dev.jurybox.contest.event.Subject;
import dev.jurybox.contest.event.Subscription;
import dev.jurybox.contest.submission.SubmissionFilter;
import dev.jurybox.engine.BadInputException;
import dev.jurybox.plagiarism.SimilarityCheck;
import dev.jurybox.plagiarism.source.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.function.BooleanSupplier;

/** A contest or a folder under review: its notebook, and a comparison that keeps itself current. */
public final class Review implements AutoCloseable {
  /** Generous, so that a check which nobody asked for never starves the judge of memory. */
  private static final long HEAP_BYTES_A_SUBMISSION = 100_000;

  private final Path place;
  private final Notebook notebook;
  private final Watch watch;
  private final Subscription events;
  private volatile Runnable notesListener = () -> {};

  private Review(
      Path place,
      Notebook notebook,
      Comparison comparison,
      BooleanSupplier judgeIsBusy,
      BooleanSupplier fitsUnasked) {
    this.place = place;
    this.notebook = notebook;
    watch =
        new Watch(
            progress -> {
              Notes notes = notebook.read();
              return comparison.run(notes.layout(), notebook.materials(notes), progress);
            },
            judgeIsBusy,
            fitsUnasked);
    events = notebook.follow(this::heard);
    watch.start();
  }

  /**
   * Checks submissions as they arrive, on one thread. Close it before its contest.
   *
   * @param judgeIsBusy whether a program is being judged on this machine
   */
  public static Review of(Contest contest, BooleanSupplier judgeIsBusy) {
    long most = Runtime.getRuntime().maxMemory() / HEAP_BYTES_A_SUBMISSION;
    Notebook notebook = Notebook.of(contest);
    return new Review(
        contest.folder(),
        notebook,
        new Comparison(new ContestCorpus(contest), new SimilarityCheck(1)),
        judgeIsBusy,
        () ->
            contest.submissions().count(SubmissionFilter.ALL)
                    + notebook.read().materials().stream().mapToLong(Material.Kept::files).sum()
                <= most);
  }

  /** Reads a folder or zip, and starts comparing it on every core. */
  public static Review ofFolder(Path folder, Path settings, Clock clock, Progress progress)
      throws IOException, InterruptedException {
    var comparison = new Comparison(FolderCorpus.read(folder, progress), new SimilarityCheck());
    var review =
        new Review(
            folder,
            Notebook.ofFolder(folder, settings, clock),
            comparison,
            () -> false,
            () -> true);
    review.watch.checkNow();
    return review;
  }

  public Notebook notebook() {
    return notebook;
  }

  public Watch watch() {
    return watch;
  }

  /** The one listener hears of changes to the notebook, by any process and on any thread. */
  public void onNotes(Runnable listener) {
    notesListener = listener;
  }

  /** Keeps a copy of a file, folder, zip or past contest as templates or references. */
  public void add(Material.Kind kind, Path path, Clock clock, Progress progress)
      throws IOException, InterruptedException {
    if (Files.exists(path) && Files.exists(place) && Files.isSameFile(path, place)) {
      throw new BadInputException(
          path + " is what is being reviewed, so everything would match; choose another");
    }
    notebook.add(Material.read(kind, path, clock, progress));
  }

  @Override
  public void close() {
    events.close();
    watch.close();
    notebook.close();
  }

  private void heard(List<Event> batch) {
    if (batch.stream().anyMatch(Review::changesInputs)) {
      watch.changed();
    }
    if (batch.stream().anyMatch(event -> event.subject() == Subject.SIMILARITY)) {
      notesListener.run();
    }
  }

  private static boolean changesInputs(Event event) {
    return switch (event.subject()) {
      case SUBMISSION -> event.action() != Event.Action.CHANGED;
      case SIMILARITY -> event.item().equals(Notebook.INPUTS);
      case TEAM, PROBLEM -> true;
      default -> false;
    };
  }
}
