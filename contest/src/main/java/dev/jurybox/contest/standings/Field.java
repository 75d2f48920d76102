package dev.jurybox.contest.standings;

import dev.jurybox.contest.settings.Rules;
import dev.jurybox.contest.settings.Schedule;
import dev.jurybox.contest.settings.Scoring;
import dev.jurybox.contest.team.Team;
import dev.jurybox.engine.problem.Problem;
import java.util.List;

/** All that standings depend on, but for the attempts. Who and what is off the board is dropped. */
public record Field(Schedule schedule, Rules rules, List<Team> teams, List<Column> columns) {
  public Field {
    teams = teams.stream().filter(team -> !team.hidden() && !team.disqualified()).toList();
    columns = columns.stream().filter(column -> !column.problem().withdrawn()).toList();
  }

  /** Never {@code AUTOMATIC}. */
  public Scoring scoring() {
    if (rules.scoring() != Scoring.AUTOMATIC) {
      return rules.scoring();
    }
    boolean scored =
        columns.stream().anyMatch(column -> column.worth().goal() != Problem.Goal.PASS_FAIL);
    return scored ? Scoring.BEST : Scoring.ICPC;
  }

  public boolean forPoints() {
    return scoring() != Scoring.ICPC;
  }

  /** Pupils join a contest with no end at any time, so time says nothing of them. */
  public boolean hasPenalty() {
    return !forPoints() && !schedule.endless();
  }

  /** Of the teams on the board, by name. */
  public List<String> categories() {
    return teams.stream().flatMap(team -> team.categories().stream()).distinct().sorted().toList();
  }
}
