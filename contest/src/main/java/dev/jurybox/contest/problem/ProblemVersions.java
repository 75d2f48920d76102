package dev.jurybox.contest.problem;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jurybox.contest.event.Subject;
import dev.jurybox.contest.queue.JobKind;
import dev.jurybox.contest.queue.JobQueue;
import dev.jurybox.contest.queue.Priority;
import dev.jurybox.contest.queue.Task;
import dev.jurybox.contest.store.Change;
import dev.jurybox.contest.store.Columns;
import dev.jurybox.contest.store.Store;
import dev.jurybox.engine.files.Sha256;
import dev.jurybox.engine.problem.Problem;
import dev.jurybox.engine.problem.ProblemJson;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jdbi.v3.core.Handle;

/** The versions of each problem. One that lacks a time limit holds its submissions back. */
public final class ProblemVersions {
  private final Store store;
  private final JobQueue queue;

  /** By the digest of the stored text, which is long for a problem with many tests. */
  private final Map<String, Problem> parsed = new ConcurrentHashMap<>();

  public ProblemVersions(Store store, JobQueue queue) {
    this.store = store;
    this.queue = queue;
  }

  /** The one that new submissions are judged against. */
  public Optional<ProblemVersion> current(String problemId) {
    return select("ORDER BY version DESC LIMIT 1", problemId).stream().findAny();
  }

  public Optional<ProblemVersion> find(String problemId, int number) {
    return select("AND version = ?", problemId, number).stream().findAny();
  }

  public void keepDerivedTimeLimit(ProblemVersion version, Duration limit) {
    store.change(change -> {
      change
          .sql()
          .execute(
              "UPDATE problem_versions SET derived_time_limit_ms = ? WHERE problem_id = ? AND version = ?",
              limit.toMillis(),
              version.problemId(),
              version.number());
      change.changed(Subject.PROBLEM, version.problemId());
    });
  }

  boolean isCurrent(String problemId, Problem problem) {
    return current(problemId)
        .filter(version -> ProblemJson.write(version.given()).equals(ProblemJson.write(problem)))
        .isPresent();
  }

  void add(Change change, String problemId, Problem problem) {
    String definition = ProblemJson.write(problem);
    change
        .sql()
        .execute(
            "INSERT INTO problem_versions VALUES (?, ?, ?, NULL, ?, ?)",
            problemId,
            current(problemId).map(ProblemVersion::number).orElse(0) + 1,
            change.now().toEpochMilli(),
            Sha256.of(definition.getBytes(UTF_8)),
            definition);
    queue.cancel(JobKind.TIME_LIMIT, problemId);
    if (problem.limits().time() == null) {
      var derivation = new Task(JobKind.TIME_LIMIT, problemId, null, problemId, null);
      queue.holdUntil(
          queue.add(derivation, Priority.BACKGROUND),
          problemId,
          "its problem has no time limit yet");
    }
  }

  private List<ProblemVersion> select(String clauses, Object... arguments) {
    return store.read(sql ->
        sql.select(
                """
                SELECT problem_id, version, created_at, derived_time_limit_ms, digest
                FROM problem_versions WHERE problem_id = ?
                """
                    + clauses,
                arguments)
            .map((row, _) ->
                new ProblemVersion(
                    row.getString("problem_id"),
                    row.getInt("version"),
                    Columns.instant(row, "created_at"),
                    definition(sql, row.getString("digest")),
                    Columns.numberOrNull(row, "derived_time_limit_ms", Duration::ofMillis)))
            .list());
  }

  private Problem definition(Handle sql, String digest) {
    return parsed.computeIfAbsent(
        digest,
        _ ->
            ProblemJson.read(
                sql.select("SELECT definition FROM problem_versions WHERE digest = ?", digest)
                    .mapTo(String.class)
                    .first()));
  }
}
