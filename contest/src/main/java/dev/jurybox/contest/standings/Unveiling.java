package dev.jurybox.contest.standings;

import dev.jurybox.contest.team.Team;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The script of a ceremony. The lowest team that is not settled has its turn: its leftmost secret
 * is revealed, or with none left it is settled and gets its awards.
 */
public final class Unveiling {
  private record Step(Frame.Kind kind, String teamId, int column) {}

  private final Field field;
  private final Map<String, Row> frozen = new LinkedHashMap<>();
  private final Map<String, Row> outcome = new HashMap<>();
  private final Map<String, List<Award>> awards;
  private final List<Step> steps = new ArrayList<>();

  /** A contest that has been thawed is played from its freeze all the same. */
  public Unveiling(Scoresheet sheet) {
    field = sheet.field();
    Map<String, Result> secrets = new HashMap<>();
    for (Team team : sheet.teams()) {
      sheet.attemptsOf(team.id()).stream()
          .filter(attempt -> field.schedule().freezeHasBegun(attempt.at()))
          .forEach(attempt -> secrets.put(attempt.id(), Result.PENDING));
      frozen.put(team.id(), Row.unranked(team, List.of()));
    }
    sheet.withResults(secrets).board().rows().forEach(row -> frozen.put(row.team().id(), row));
    Board last = sheet.board();
    last.rows().forEach(row -> outcome.put(row.team().id(), row));
    awards = Award.byTeam(Award.on(last));
    write();
  }

  /** The number of the closing step. */
  public int lastStep() {
    return steps.size() - 1;
  }

  /** The next step at which a team is about to get an award, or else the one before the close. */
  public int turnOfNextAward(int after) {
    for (int step = after + 1; step < lastStep(); step++) {
      if (steps.get(step + 1).kind() == Frame.Kind.AWARD) {
        return step;
      }
    }
    return Math.max(after, lastStep() - 1);
  }

  public Frame frame(int number) {
    Step now = steps.get(number);
    Map<String, Row> rows = new LinkedHashMap<>(frozen);
    for (Step step : steps.subList(0, number)) {
      if (step.kind() == Frame.Kind.RESULT) {
        rows.computeIfPresent(step.teamId(), (_, row) -> revealed(row, step.column()));
      }
    }
    List<Row> shown = new ArrayList<>(Board.ranking(field, List.copyOf(rows.values())).rows());
    if (now.kind() == Frame.Kind.RESULT) {
      shown.replaceAll(row ->
          row.team().id().equals(now.teamId())
              ? revealed(row, now.column()).ranked(row.rank())
              : row);
    }
    Map<String, List<Award>> given =
        steps.subList(0, number + 1).stream()
            .filter(step -> step.kind() == Frame.Kind.AWARD)
            .collect(
                Collectors.toMap(
                    Step::teamId, step -> awards.getOrDefault(step.teamId(), List.of())));
    return new Frame(
        number, now.kind(), new Board(field, shown), now.teamId(), now.column(), given);
  }

  private void write() {
    Map<String, Integer> byName = new HashMap<>();
    frozen.keySet().forEach(id -> byName.put(id, byName.size()));
    NavigableSet<Row> unsettled =
        new TreeSet<>(
            Board.order(field).thenComparingInt(row -> byName.getOrDefault(row.team().id(), 0)));
    unsettled.addAll(frozen.values());
    steps.add(new Step(Frame.Kind.OPENING, "", -1));
    while (!unsettled.isEmpty()) {
      Row row = unsettled.removeLast();
      String id = row.team().id();
      int secret =
          IntStream.range(0, row.cells().size())
              .filter(column -> !row.cells().get(column).equals(outcomeOf(row, column)))
              .findFirst()
              .orElse(-1);
      if (secret >= 0) {
        if (!steps.getLast().teamId().equals(id)) {
          steps.add(new Step(Frame.Kind.TURN, id, -1));
        }
        steps.add(new Step(Frame.Kind.RESULT, id, secret));
        unsettled.add(revealed(row, secret));
      } else if (awards.containsKey(id)) {
        steps.add(new Step(Frame.Kind.TURN, id, -1));
        steps.add(new Step(Frame.Kind.AWARD, id, -1));
      }
    }
    steps.add(new Step(Frame.Kind.CLOSE, "", -1));
  }

  private Row revealed(Row row, int column) {
    List<Cell> cells = new ArrayList<>(row.cells());
    cells.set(column, outcomeOf(row, column));
    return Row.unranked(row.team(), cells);
  }

  private Cell outcomeOf(Row row, int column) {
    return outcome.getOrDefault(row.team().id(), row).cells().get(column);
  }
}
