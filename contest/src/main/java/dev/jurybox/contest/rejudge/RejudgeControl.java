package dev.jurybox.contest.rejudge;

import dev.jurybox.contest.audit.Audit;
import dev.jurybox.contest.event.Subject;
import dev.jurybox.contest.store.Store;
import dev.jurybox.engine.BadInputException;
import java.util.List;

/** Starts, pauses, resumes and cancels rejudges. None of that changes a verdict. */
public final class RejudgeControl {
  private final Store store;
  private final Rejudges rejudges;
  private final Candidates candidates;
  private final RejudgeRuns runs;
  private final Audit audit;

  RejudgeControl(
      Store store, Rejudges rejudges, Candidates candidates, RejudgeRuns runs, Audit audit) {
    this.store = store;
    this.rejudges = rejudges;
    this.candidates = candidates;
    this.runs = runs;
    this.audit = audit;
  }

  /**
   * Queues the runs behind live judging, and returns the rejudge's id. {@link Candidates#count}
   * tells what it leaves out.
   */
  public String start(Selection selection, Plan plan) {
    return store.changeAndGet(change -> {
      Scope scope = candidates.count(selection);
      if (scope.taken() == 0) {
        List<String> causes = scope.leftOut();
        throw new BadInputException(
            "there is nothing to rejudge: "
                + (causes.isEmpty() ? "no submission matches" : String.join("; ", causes)));
      }
      String id = change.nextId(Subject.REJUDGE);
      change
          .sql()
          .execute(
              "INSERT INTO rejudges VALUES (?, ?, ?, ?, ?, ?, NULL, 'RUNNING')",
              id,
              change.now().toEpochMilli(),
              selection.words() + scope.lastingNote(),
              plan.reason(),
              // Who selects by host doubts that host's results, so none of them is reused.
              plan.full() || !selection.hosts().isEmpty(),
              plan.repeats());
      candidates.addTo(change, id, selection);
      change.added(Subject.REJUDGE, id);
      runs.enqueue(change, id);
      String action =
          "Started rejudge %s (%s): %d to judge".formatted(id, selection.words(), scope.taken());
      audit.record(Subject.REJUDGE, id, action, plan.reason());
      return id;
    });
  }

  public void pause(String id) {
    store.change(change -> {
      Rejudge rejudge = rejudges.named(id);
      rejudge.require(rejudge.state() == Rejudge.State.RUNNING, "paused");
      Rejudges.setState(change, id, Rejudge.State.PAUSED);
      runs.dequeue(change, id);
      audit.record(Subject.REJUDGE, id, "Paused rejudge " + id, "");
    });
  }

  /** Also gives another try to the runs that ended in a judge error. */
  public void resume(String id) {
    store.change(change -> {
      Rejudge rejudge = rejudges.named(id);
      boolean retrying = runs.restartFailed(change, id);
      rejudge.require(retrying || rejudge.state() == Rejudge.State.PAUSED, "resumed");
      Rejudges.setState(change, id, Rejudge.State.RUNNING);
      runs.enqueue(change, id);
      audit.record(Subject.REJUDGE, id, "Resumed rejudge " + id, "");
    });
  }

  public void cancel(String id, String reason) {
    store.change(change -> {
      Rejudge rejudge = rejudges.named(id);
      rejudge.require(rejudge.state().isOpen(), "cancelled");
      Rejudges.setState(change, id, Rejudge.State.CANCELLED);
      runs.dequeue(change, id);
      audit.record(Subject.REJUDGE, id, "Cancelled rejudge " + id, reason);
    });
  }
}
