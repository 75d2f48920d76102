package dev.jurybox.contest.scoreboard;

import dev.jurybox.contest.settings.Scoring;
import dev.jurybox.contest.standings.Attempt;
import dev.jurybox.contest.standings.Field;
import dev.jurybox.contest.standings.Result;
import dev.jurybox.contest.store.Json;
import dev.jurybox.engine.Verdict;
import java.math.BigDecimal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jdbi.v3.core.Handle;

/** Reads the teams' submissions with the results that count, in the order of their arrival. */
final class Attempts {
  private static final String COUNTED = " WHERE team_id IS NOT NULL AND NOT ignored";

  private Attempts() {}

  static List<Attempt> all(Handle sql, Field field) {
    return sql.select(select(field) + " ORDER BY arrival").map((row, _) -> attempt(row)).list();
  }

  static List<Attempt> ofTeam(Handle sql, Field field, String teamId) {
    return sql.select(select(field) + " AND team_id = ? ORDER BY arrival", teamId)
        .map((row, _) -> attempt(row))
        .list();
  }

  static int countUnjudged(Handle sql) {
    return sql.select(
            "SELECT count(*) FROM submissions"
                + COUNTED
                + " AND (verdict IS NULL OR verdict = 'JE')")
        .mapTo(int.class)
        .one();
  }

  /** Groups' scores are read only where they matter, and not where a judge overrode their sum. */
  private static String select(Field field) {
    String groups =
        field.scoring() == Scoring.BEST_PER_SUBTASK
            ? "(SELECT group_scores FROM judgements j WHERE j.id = judgement_id AND j.score = s.score)"
            : "NULL";
    return "SELECT id, team_id, problem_id, submitted_at, verdict, score, %s FROM submissions s%s"
        .formatted(groups, COUNTED);
  }

  /** By position, since looking columns up by name doubles the time for a large contest. */
  private static Attempt attempt(ResultSet row) throws SQLException {
    String verdict = row.getString(5);
    String score = row.getString(6);
    String groups = row.getString(7);
    return new Attempt(
        row.getString(1),
        row.getString(2),
        row.getString(3),
        Instant.ofEpochMilli(row.getLong(4)),
        new Result(
            verdict == null ? null : Verdict.valueOf(verdict),
            score == null ? null : new BigDecimal(score),
            groups == null ? Map.of() : Json.readScores(groups)));
  }
}
