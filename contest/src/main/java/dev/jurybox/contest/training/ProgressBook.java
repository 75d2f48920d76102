package dev.jurybox.contest.training;

import static java.util.Objects.requireNonNull;

import dev.jurybox.contest.Contest;
import dev.jurybox.contest.problem.ContestProblem;
import dev.jurybox.contest.settings.Schedule;
import dev.jurybox.contest.store.Columns;
import dev.jurybox.contest.submission.SubmissionFilter;
import dev.jurybox.contest.submission.SubmissionRow;
import dev.jurybox.contest.team.Team;
import dev.jurybox.engine.Verdict;
import dev.jurybox.engine.problem.Problem;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out pupils' progress from the verdicts that count. Judge errors are no attempts. */
public final class ProgressBook {
  private static final int HARDEST = 10;
  private static final String FAILED_TESTS =
      """
      SELECT r.name, count(DISTINCT s.team_id) AS pupils
      FROM submissions s JOIN teams t ON t.id = s.team_id JOIN test_results r ON r.judgement_id = s.judgement_id
      WHERE s.problem_id = ? AND NOT s.ignored AND NOT t.hidden AND s.verdict <> 'JE' AND r.verdict <> 'AC'
      GROUP BY r.name ORDER BY pupils DESC, min(r.ordinal) LIMIT ?
      """;

  private record EarlierSolve(Instant at, boolean inContest) {}

  private final Contest contest;

  public ProgressBook(Contest contest) {
    this.contest = contest;
  }

  /** Of every team that is not hidden. */
  public List<PupilProgress> pupils() {
    return progress(SubmissionFilter.ALL, team -> !team.hidden());
  }

  public PupilProgress pupil(Team own) {
    return progress(
            SubmissionFilter.ALL.withTeams(Set.of(own.id())), team -> team.id().equals(own.id()))
        .getFirst();
  }

  public List<ProblemFigures> problems() {
    return contest
        .store()
        .read(sql -> {
          Set<String> pupils =
              contest.teams().list().stream()
                  .filter(team -> !team.hidden())
                  .map(Team::id)
                  .collect(Collectors.toSet());
          Map<String, List<SubmissionRow>> byProblem =
              judged(SubmissionFilter.ALL)
                  .filter(row -> pupils.contains(row.teamId()))
                  .collect(Collectors.groupingBy(SubmissionRow::problemId));
          return listed().stream()
              .map(problem -> {
                List<SubmissionRow> rows = byProblem.getOrDefault(problem.id(), List.of());
                List<SubmissionRow> accepted =
                    rows.stream().filter(row -> row.verdict() == Verdict.AC).toList();
                return new ProblemFigures(
                    problem,
                    rows.size(),
                    accepted.size(),
                    authors(rows),
                    authors(accepted),
                    sql.select(FAILED_TESTS, problem.id(), HARDEST)
                        .map((row, _) ->
                            new ProblemFigures.FailedTest(row.getString(1), row.getInt(2)))
                        .list());
              })
              .toList();
        });
  }

  private List<PupilProgress> progress(SubmissionFilter filter, Predicate<Team> wanted) {
    return contest
        .store()
        .read(sql -> {
          Schedule schedule = contest.settings().get().schedule();
          Set<String> picked =
              sql.select("SELECT problem_id FROM picked_problems").mapTo(String.class).set();
          Map<List<String>, EarlierSolve> earlier =
              sql.select("SELECT * FROM earlier_solves")
                  .map((row, _) ->
                      Map.entry(
                          List.of(row.getString("team_id"), row.getString("problem_id")),
                          new EarlierSolve(
                              Columns.instant(row, "solved_at"), row.getBoolean("in_contest"))))
                  .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
          Map<List<String>, List<SubmissionRow>> rows =
              judged(filter)
                  .collect(
                      Collectors.groupingBy(
                          row -> List.of(requireNonNull(row.teamId()), row.problemId())));
          List<ContestProblem> problems = listed();
          return contest.teams().list().stream()
              .filter(wanted)
              .map(team ->
                  new PupilProgress(
                      team,
                      problems.stream()
                          .map(problem -> {
                            List<String> key = List.of(team.id(), problem.id());
                            // In training, a picked problem has had its contest. A timed contest
                            // sets it afresh.
                            boolean over = schedule.endless() && picked.contains(problem.id());
                            return effort(
                                problem,
                                rows.getOrDefault(key, List.of()),
                                over ? earlier.get(key) : null,
                                at -> !over && schedule.counts(at));
                          })
                          .toList()))
              .toList();
        });
  }

  private Effort effort(
      ContestProblem problem,
      List<SubmissionRow> rows,
      @Nullable EarlierSolve earlier,
      Predicate<Instant> inContest) {
    int misses = (int) rows.stream().takeWhile(row -> row.verdict() != Verdict.AC).count();
    int attempts = Math.min(misses + 1, rows.size());
    List<BigDecimal> scores =
        rows.stream().flatMap(row -> Stream.ofNullable(row.score())).sorted().toList();
    BigDecimal best = scores.isEmpty() || seeksLowest(problem) ? null : scores.getLast();
    if (earlier != null) {
      return new Effort(
          problem,
          earlier.inContest() ? Effort.State.IN_CONTEST : Effort.State.LATER,
          attempts,
          earlier.at(),
          best);
    }
    if (misses == rows.size()) {
      return new Effort(
          problem,
          rows.isEmpty() ? Effort.State.UNTRIED : Effort.State.TRIED,
          attempts,
          null,
          best);
    }
    Instant at = rows.get(misses).submittedAt();
    return new Effort(
        problem,
        inContest.test(at) ? Effort.State.IN_CONTEST : Effort.State.LATER,
        attempts,
        at,
        best);
  }

  private boolean seeksLowest(ContestProblem problem) {
    return contest
        .problemVersions()
        .current(problem.id())
        .filter(version -> version.problem().goal() == Problem.Goal.LOWEST_SCORE)
        .isPresent();
  }

  private Stream<SubmissionRow> judged(SubmissionFilter filter) {
    return contest.submissions().list(filter).stream()
        .filter(row ->
            row.teamId() != null
                && !row.ignored()
                && row.verdict() != null
                && row.verdict() != Verdict.JE);
  }

  private List<ContestProblem> listed() {
    return contest.problems().list().stream().filter(problem -> !problem.withdrawn()).toList();
  }

  private static int authors(List<SubmissionRow> rows) {
    return (int) rows.stream().map(SubmissionRow::teamId).distinct().count();
  }
}
