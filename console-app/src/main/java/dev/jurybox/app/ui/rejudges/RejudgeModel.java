package dev.jurybox.app.ui.rejudges;

import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.app.ui.kit.Query;
import dev.jurybox.app.ui.kit.Work;
import dev.jurybox.app.ui.session.Session;
import dev.jurybox.contest.Contest;
import dev.jurybox.contest.event.Subject;
import dev.jurybox.contest.rejudge.Choice;
import dev.jurybox.contest.rejudge.Preview;
import dev.jurybox.contest.rejudge.Rejudge;
import dev.jurybox.contest.rejudge.RejudgeRow;
import dev.jurybox.contest.standings.Shift;
import dev.jurybox.contest.verdict.Hold;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;

/** One rejudge as it is now, and what the user's ticks would make of it. */
final class RejudgeModel {
  /** A large preview is read again less often, to leave the processor to the judge. */
  private static final int ROWS_A_SECOND = 5000;

  /** {@code taken} says that its change will be applied, or was. */
  record Line(RejudgeRow row, boolean taken, boolean canTick) {}

  /** {@code changes} are those taken, and {@code lines} those listed. */
  record View(
      Preview preview,
      Choice choice,
      List<RejudgeRow> changes,
      Map<Preview.Move, Long> matrix,
      List<Line> lines,
      List<Shift> effect,
      int failed,
      int unstable,
      List<String> heldProblems) {
    long gains() {
      return changes.stream().filter(RejudgeRow::gainsAccepted).count();
    }

    long losses() {
      return changes.stream().filter(RejudgeRow::losesAccepted).count();
    }
  }

  private record Wish(Ticks ticks, Optional<Preview.Move> cell) {}

  final String id;
  final ObjectProperty<Rejudge> rejudge = new SimpleObjectProperty<>();
  final ObjectProperty<View> view = new SimpleObjectProperty<>();
  final ObjectProperty<Ticks> ticks = new SimpleObjectProperty<>(Ticks.INITIAL);

  /** The cell of the matrix to list; with none, whatever deserves a look is listed. */
  final ObjectProperty<Optional<Preview.Move>> cell = new SimpleObjectProperty<>(Optional.empty());

  private final Contest contest;
  private final Query preview;
  private boolean stale;
  private int secondsSinceReading;

  RejudgeModel(Session session, Node page, String id) {
    this.id = id;
    contest = session.contest();
    preview =
        Query.of(session.work(), () -> new Wish(ticks.get(), cell.get()), this::read, view::set);
    ticks.subscribe((_, _) -> preview.request());
    cell.subscribe((_, _) -> preview.request());
    session.follow(
        page,
        Query.of(session.work(), () -> contest.rejudging().rejudges().named(id), this::progressed),
        Subject.REJUDGE,
        Subject.SUBMISSION,
        Subject.PROBLEM);
    session.now().when(Nodes.inWindow(page)).subscribe((_, _) -> catchUp());
  }

  /** With the ticks as they are at this moment, and not as they were last shown. */
  void readAfresh(Work work, Consumer<View> then) {
    var wish = new Wish(ticks.get(), cell.get());
    work.read(() -> read(wish), then);
  }

  private void progressed(Rejudge now) {
    Rejudge before = rejudge.get();
    rejudge.set(now);
    stale = true;
    if (before == null || before.state() != now.state()) {
      preview.request();
    }
  }

  private void catchUp() {
    if (stale && ++secondsSinceReading > rejudge.get().submissions() / ROWS_A_SECOND) {
      stale = false;
      secondsSinceReading = 0;
      preview.request();
    }
  }

  private View read(Wish wish) {
    Preview now = contest.rejudging().rejudges().preview(id);
    Choice choice = wish.ticks().choice(now);
    List<RejudgeRow> changes = now.changes(choice);
    Set<String> taken = changes.stream().map(RejudgeRow::submissionId).collect(Collectors.toSet());
    boolean undecided = now.rejudge().state().isOpen() || now.rejudge().state().canBeApplied();
    List<Line> lines =
        now
            .where(row ->
                wish.cell().isEmpty() ? row.notable() : Preview.Move.of(row).equals(wish.cell()))
            .stream()
            .map(row ->
                new Line(
                    row,
                    taken.contains(row.submissionId()),
                    undecided && row.changed() && !(choice.keepAccepted() && row.losesAccepted())))
            .toList();
    return new View(
        now,
        choice,
        changes,
        now.matrix(),
        lines,
        now.effect(contest.scoreboards().sheet(), choice),
        now.where(RejudgeRow::failed).size(),
        now.where(RejudgeRow::unstable).size(),
        contest.verdicts().holds().list().stream()
            .map(Hold::problemId)
            .filter(held -> now.rows().stream().anyMatch(row -> row.problemId().equals(held)))
            .toList());
  }
}
