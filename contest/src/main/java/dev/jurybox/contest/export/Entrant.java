package dev.jurybox.contest.export;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.jurybox.contest.Contest;
import dev.jurybox.contest.clics.ClicsObjects;
import dev.jurybox.contest.settings.Schedule;
import dev.jurybox.contest.standings.Attempt;
import dev.jurybox.contest.standings.Audience;
import dev.jurybox.contest.standings.Column;
import dev.jurybox.contest.standings.Field;
import dev.jurybox.contest.standings.Result;
import dev.jurybox.contest.store.Columns;
import dev.jurybox.contest.store.Json;
import dev.jurybox.contest.team.Team;
import dev.jurybox.engine.Verdict;
import java.math.BigDecimal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A submission that goes into a package, as CLICS objects.
 *
 * @param judgement the one that counts; null if none does, or the audience may not know it
 */
record Entrant(
    String id, String languageId, ObjectNode submission, @Nullable ObjectNode judgement) {
  private static final String SELECT =
      """
      SELECT s.*, j.started_at, j.finished_at, iif(j.score = s.score, j.group_scores, '{}') AS group_scores
      FROM submissions s LEFT JOIN judgements j ON j.id = s.judgement_id
      WHERE team_id IS NOT NULL AND NOT ignored ORDER BY arrival
      """;

  /** Those of these teams to the field's problems; for the public, only from within the contest. */
  static List<Entrant> allFor(Contest contest, Audience audience, Field field, List<Team> teams) {
    Set<String> teamIds = teams.stream().map(Team::id).collect(Collectors.toSet());
    Set<String> problemIds = field.columns().stream().map(Column::id).collect(Collectors.toSet());
    Schedule schedule = field.schedule();
    return contest
        .store()
        .read(sql ->
            sql.select(SELECT)
                .map((row, _) -> {
                  Attempt attempt = attempt(row);
                  boolean wanted =
                      teamIds.contains(attempt.teamId())
                          && problemIds.contains(attempt.problemId())
                          && (audience == Audience.JURY || schedule.counts(attempt.at()));
                  return wanted
                      ? Optional.of(of(row, attempt, audience, schedule))
                      : Optional.<Entrant>empty();
                })
                .withStream(rows -> rows.flatMap(Optional::stream).toList()));
  }

  private static Entrant of(ResultSet row, Attempt attempt, Audience audience, Schedule schedule)
      throws SQLException {
    String languageId = row.getString("language_id");
    String judgementId = row.getString("judgement_id");
    boolean secret = audience == Audience.PUBLIC && schedule.isFrozen(attempt.at());
    return new Entrant(
        attempt.id(),
        languageId,
        ClicsObjects.submission(
            attempt,
            languageId,
            audience == Audience.JURY ? row.getString("entry_point") : null,
            schedule),
        secret || judgementId == null || attempt.result().isPending()
            ? null
            : ClicsObjects.judgement(
                judgementId,
                attempt,
                Columns.instant(row, "started_at"),
                Columns.instant(row, "finished_at"),
                Columns.numberOrNull(row, "cpu_ms", Duration::ofMillis),
                schedule));
  }

  private static Attempt attempt(ResultSet row) throws SQLException {
    return new Attempt(
        row.getString("id"),
        row.getString("team_id"),
        row.getString("problem_id"),
        Columns.instant(row, "submitted_at"),
        new Result(
            Columns.textOrNull(row, "verdict", Verdict::valueOf),
            Columns.textOrNull(row, "score", BigDecimal::new),
            Json.readScores(row.getString("group_scores"))));
  }
}
