package dev.jurybox.contest.standings;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * The standings at one moment.
 *
 * @param rows best first, and equal teams by name
 */
public record Board(Field field, List<Row> rows) {
  private static final Comparator<Row> SOLVED_ORDER =
      Comparator.comparingInt(Row::solved).reversed();
  private static final Comparator<Row> ICPC_ORDER =
      SOLVED_ORDER.thenComparingLong(Row::penalty).thenComparingLong(Row::lastSolve);
  private static final Comparator<Row> POINTS_ORDER = Comparator.comparing(Row::points).reversed();

  /** Equal rows keep the order in which they are given. */
  static Board ranking(Field field, List<Row> unranked) {
    Comparator<Row> order = order(field);
    List<Row> rows = new ArrayList<>();
    int officialSoFar = 0;
    for (Row row : unranked.stream().sorted(order).toList()) {
      boolean tied = !rows.isEmpty() && order.compare(rows.getLast(), row) == 0;
      rows.add(row.ranked(tied ? rows.getLast().rank() : officialSoFar + 1));
      officialSoFar += row.team().unofficial() ? 0 : 1;
    }
    return new Board(field, List.copyOf(rows));
  }

  static Comparator<Row> order(Field field) {
    if (field.forPoints()) {
      return POINTS_ORDER;
    }
    return field.hasPenalty() ? ICPC_ORDER : SOLVED_ORDER;
  }

  public List<Column> columns() {
    return field.columns();
  }

  public Optional<Row> row(String teamId) {
    return rows.stream().filter(row -> row.team().id().equals(teamId)).findAny();
  }

  /** The category's teams, ranked among themselves. First solves stay those of the contest. */
  public Board only(String category) {
    return ranking(
        field, rows.stream().filter(row -> row.team().categories().contains(category)).toList());
  }
}
