package dev.jurybox.contest.scoreboard;

import dev.jurybox.contest.audit.Audit;
import dev.jurybox.contest.event.Subject;
import dev.jurybox.contest.settings.Timekeeper;
import dev.jurybox.contest.standings.Board;
import dev.jurybox.contest.standings.Cell;
import dev.jurybox.contest.standings.Frame;
import dev.jurybox.contest.standings.Scoresheet;
import dev.jurybox.contest.standings.Unveiling;
import dev.jurybox.contest.store.Store;
import dev.jurybox.engine.BadInputException;
import java.time.Instant;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Reveals the frozen results in the hall. The public board thaws with its last step, not before.
 */
public final class Ceremony {
  private record Script(Scoresheet sheet, Unveiling unveiling) {}

  private final Store store;
  private final Scoreboards scoreboards;
  private final Timekeeper timekeeper;
  private final Bookmark bookmark;
  private final Audit audit;
  private volatile @Nullable Script script;

  public Ceremony(
      Store store, Scoreboards scoreboards, Timekeeper timekeeper, Bookmark bookmark, Audit audit) {
    this.store = store;
    this.scoreboards = scoreboards;
    this.timekeeper = timekeeper;
    this.bookmark = bookmark;
    this.audit = audit;
  }

  public boolean isUnderWay() {
    return bookmark.isSet();
  }

  /** Starts it, or takes it up where it was left. */
  public Frame open() {
    Unveiling unveiling = unveiling();
    return unveiling.frame(
        store.changeAndGet(change -> {
          if (!bookmark.isSet()) {
            requireReady(change.now());
            bookmark.set(0);
            audit.record(Subject.CEREMONY, "", "Began the ceremony", "");
          }
          return place(unveiling);
        }));
  }

  public Frame forward() {
    return go((_, step) -> step + 1);
  }

  public Frame back() {
    return go((_, step) -> Math.max(0, step - 1));
  }

  /** Reveals everything up to the next team that gets an award. */
  public Frame skipToAward() {
    return go(Unveiling::turnOfNextAward);
  }

  /** Forgets how far it had come. The public board stays as it is. */
  public void abandon() {
    store.change(_ -> {
      bookmark.clear();
      audit.record(Subject.CEREMONY, "", "Abandoned the ceremony", "");
    });
  }

  private Frame go(BiFunction<Unveiling, Integer, Integer> move) {
    Unveiling unveiling = unveiling();
    return unveiling.frame(
        store.changeAndGet(change -> {
          int step = move.apply(unveiling, place(unveiling));
          if (step < unveiling.lastStep()) {
            bookmark.set(step);
          } else {
            bookmark.clear();
            audit.record(Subject.CEREMONY, "", "Finished the ceremony", "");
            if (scoreboards.sheet().field().schedule().isFrozen(change.now())) {
              timekeeper.thaw();
            }
          }
          return step;
        }));
  }

  /** A late rejudge may have made the script shorter. */
  private int place(Unveiling unveiling) {
    int step =
        bookmark
            .step()
            .orElseThrow(() -> new BadInputException("no ceremony is under way; begin it again"));
    return Math.min(step, unveiling.lastStep() - 1);
  }

  private void requireReady(Instant now) {
    Board board = scoreboards.jury();
    if (!board.field().schedule().hasEnded(now)) {
      throw new BadInputException("the contest has not ended; hold the ceremony afterwards");
    }
    int pending =
        board.rows().stream().flatMap(row -> row.cells().stream()).mapToInt(Cell::pending).sum();
    if (pending > 0) {
      throw new BadInputException(
          "the jury's board still has pending submissions (%d); judge, override or ignore them"
              .formatted(pending));
    }
  }

  private Unveiling unveiling() {
    Scoresheet sheet = scoreboards.sheet();
    Script known = script;
    if (known == null || !known.sheet().equals(sheet)) {
      known = new Script(sheet, new Unveiling(sheet));
      script = known;
    }
    return known.unveiling();
  }
}
