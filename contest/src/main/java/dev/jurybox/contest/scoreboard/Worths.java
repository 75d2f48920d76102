package dev.jurybox.contest.scoreboard;

import dev.jurybox.contest.event.Subject;
import dev.jurybox.contest.problem.ProblemVersions;
import dev.jurybox.contest.standings.Worth;
import dev.jurybox.contest.store.Json;
import dev.jurybox.contest.store.Store;

/** What can be won on each problem: by its tests or, if it has none, by its feed's word. */
public final class Worths {
  private final Store store;
  private final ProblemVersions versions;

  public Worths(Store store, ProblemVersions versions) {
    this.store = store;
    this.versions = versions;
  }

  public void record(String problemId, Worth worth) {
    store.change(change -> {
      change
          .sql()
          .execute("REPLACE INTO problem_worths VALUES (?, ?)", problemId, Json.write(worth));
      change.changed(Subject.PROBLEM, problemId);
    });
  }

  Worth of(String problemId) {
    return versions
        .current(problemId)
        .map(version -> Worth.of(version.problem()))
        .or(() ->
            store.read(sql ->
                sql.select("SELECT worth FROM problem_worths WHERE problem_id = ?", problemId)
                    .map((row, _) -> Json.read(row.getString(1), Worth.class))
                    .findOne()))
        .orElse(Worth.PASS_FAIL);
  }
}
