package dev.jurybox.contest.verdict;

import dev.jurybox.contest.audit.Audit;
import dev.jurybox.contest.event.Subject;
import dev.jurybox.contest.problem.Problems;
import dev.jurybox.contest.store.Change;
import dev.jurybox.contest.store.Columns;
import dev.jurybox.contest.store.Store;
import dev.jurybox.contest.submission.SubmissionFilter;
import java.util.List;
import java.util.Set;

/** Keeps one problem's new verdicts back. Its submissions are still judged, for the jury to see. */
public final class Holds {
  private final Store store;
  private final Problems problems;
  private final Delivery delivery;
  private final Audit audit;

  Holds(Store store, Problems problems, Delivery delivery, Audit audit) {
    this.store = store;
    this.problems = problems;
    this.delivery = delivery;
    this.audit = audit;
  }

  /** Holding a problem that is held changes nothing. */
  public void hold(String problemId, String reason) {
    store.change(change -> {
      String id = problems.named(problemId).id();
      String insert = "INSERT OR IGNORE INTO verdict_holds VALUES (?, ?, ?)";
      if (change.sql().execute(insert, id, change.now().toEpochMilli(), reason.strip()) > 0) {
        changed(change, id, "Held the verdicts of problem " + id, reason);
      }
    });
  }

  /** Lets out the verdicts that waited, all of them made by the problem's current version. */
  public void release(String problemId) {
    store.change(change -> {
      String id = problems.named(problemId).id();
      if (change.sql().execute("DELETE FROM verdict_holds WHERE problem_id = ?", id) > 0) {
        changed(change, id, "Released the verdicts of problem " + id, "");
      }
    });
  }

  public List<Hold> list() {
    return store.read(sql ->
        sql.select(
                """
                SELECT *, (SELECT count(*) FROM submissions s INDEXED BY submissions_by_status
                           WHERE status = 'HELD' AND s.problem_id = h.problem_id) AS waiting
                FROM verdict_holds h ORDER BY since
                """)
            .map((row, _) ->
                new Hold(
                    row.getString("problem_id"),
                    Columns.instant(row, "since"),
                    row.getString("reason"),
                    row.getInt("waiting")))
            .list());
  }

  public boolean isHeld(String problemId) {
    return isHeld(store, problemId);
  }

  static boolean isHeld(Store store, String problemId) {
    return store.read(sql ->
        sql.select("SELECT count(*) FROM verdict_holds WHERE problem_id = ?", problemId)
            .mapTo(boolean.class)
            .one());
  }

  private void changed(Change change, String problemId, String action, String reason) {
    delivery.reconsider(SubmissionFilter.ALL.withProblems(Set.of(problemId)));
    change.changed(Subject.PROBLEM, problemId);
    audit.record(Subject.PROBLEM, problemId, action, reason);
  }
}
