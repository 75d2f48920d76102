package dev.jurybox.app.ui.similarity;

import dev.jurybox.app.ui.kit.PerFrame;
import dev.jurybox.app.ui.kit.Query;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.kit.Work;
import dev.jurybox.app.ui.session.Desk;
import dev.jurybox.contest.similarity.Compared;
import dev.jurybox.contest.similarity.Material;
import dev.jurybox.contest.similarity.Notebook;
import dev.jurybox.contest.similarity.Noted;
import dev.jurybox.contest.similarity.Notes;
import dev.jurybox.contest.similarity.Review;
import dev.jurybox.contest.similarity.Watch;
import dev.jurybox.plagiarism.folder.Layout;
import dev.jurybox.plagiarism.review.Decision;
import dev.jurybox.plagiarism.score.Pair;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;

/**
 * A review as the screen sees it. A change shows at once and is written behind, in the order in
 * which the changes were made.
 */
final class ReviewModel implements AutoCloseable {
  private static final Texts TEXTS = Texts.beside(ReviewModel.class);

  final Review review;
  final Desk desk;
  final Work work;
  final ObjectProperty<Watch.State> state = new SimpleObjectProperty<>(new Watch.State.Due());

  /** Empty until the notes have been read too, so that hidden names are never shown. */
  final ObjectProperty<Optional<Compared>> compared = new SimpleObjectProperty<>(Optional.empty());

  final ObjectProperty<Notes> notes = new SimpleObjectProperty<>(Notes.NONE);

  private final Queue<Consumer<Notebook>> unwritten = new ConcurrentLinkedQueue<>();
  private final Query reading;
  private int changes;
  private boolean notesRead;
  private boolean closed;

  ReviewModel(Review review, Desk desk, Work work) {
    this.review = review;
    this.desk = desk;
    this.work = work;
    reading = Query.of(work, () -> changes, _ -> readAfterWriting(), this::showNotes);
    review.onNotes(new PerFrame(reading::request)::request);
    review.watch().onChange(new PerFrame(this::showWatch)::request);
    reading.request();
  }

  Wording wording(Compared of) {
    return new Wording(of, notes.get().hideNames());
  }

  void decide(Pair pair, Decision decision) {
    changeDecisions(
        all -> all.put(pair.key(), Noted.on(pair, decision)), book -> book.decide(pair, decision));
  }

  void withdraw(Pair pair) {
    changeDecisions(all -> all.remove(pair.key()), book -> book.withdraw(pair.key()));
  }

  /** While the slider is held, the threshold is only shown; {@code keep} writes it too. */
  void moveThreshold(double threshold, boolean keep) {
    Notes old = notes.get();
    changes++;
    notes.set(
        new Notes(threshold, old.hideNames(), old.layout(), old.materials(), old.decisions()));
    if (keep) {
      write(book -> book.setThreshold(threshold));
    }
  }

  void hideNames(boolean hide) {
    Notes old = notes.get();
    notes.set(new Notes(old.threshold(), hide, old.layout(), old.materials(), old.decisions()));
    write(book -> book.setHideNames(hide));
  }

  void useLayout(Layout layout) {
    writeAndCompare(book -> book.setLayout(layout));
  }

  void add(Material.Kind kind, List<Path> paths) {
    if (paths.isEmpty()) {
      return;
    }
    work.run(
        TEXTS.get("material.working"),
        progress -> {
          for (Path path : paths) {
            review.add(kind, path, desk.workstation().clock(), Wording.steps(progress));
          }
          return review;
        },
        _ -> compareUnlessJudging());
  }

  void remove(Material.Kept material) {
    writeAndCompare(book -> book.remove(material));
  }

  /** Writes what is left, so call it off the JavaFX thread, and before the review is closed. */
  @Override
  public synchronized void close() {
    closed = true;
    flush();
  }

  private void writeAndCompare(Consumer<Notebook> change) {
    work.read(
        () -> {
          change.accept(review.notebook());
          return review;
        },
        _ -> compareUnlessJudging());
  }

  /** A folder has no judge to wait for. */
  private void compareUnlessJudging() {
    if (compared.get().flatMap(Compared::layout).isPresent()) {
      review.watch().checkNow();
    }
  }

  private void changeDecisions(Consumer<Map<Pair.Key, Noted>> shown, Consumer<Notebook> kept) {
    Notes old = notes.get();
    var decisions = new HashMap<>(old.decisions());
    shown.accept(decisions);
    notes.set(
        new Notes(old.threshold(), old.hideNames(), old.layout(), old.materials(), decisions));
    write(kept);
  }

  private void write(Consumer<Notebook> change) {
    changes++;
    unwritten.add(change);
    work.change(TEXTS.get("saving"), this::flush);
    reading.request();
  }

  private synchronized void flush() {
    for (Consumer<Notebook> change; (change = unwritten.poll()) != null; ) {
      change.accept(review.notebook());
    }
  }

  private synchronized Notes readAfterWriting() {
    flush();
    return closed ? Notes.NONE : review.notebook().read();
  }

  private void showNotes(Notes read) {
    notes.set(read);
    notesRead = true;
    showWatch();
  }

  private void showWatch() {
    state.set(review.watch().state());
    Optional<Compared> latest = review.watch().latest();
    if (notesRead && !latest.equals(compared.get())) {
      compared.set(latest);
    }
  }
}
