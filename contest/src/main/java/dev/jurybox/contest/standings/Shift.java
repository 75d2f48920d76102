package dev.jurybox.contest.standings;

import dev.jurybox.contest.problem.ContestProblem;
import dev.jurybox.contest.team.Team;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How one team's standing differs between two boards of the same teams and problems.
 *
 * @param gained the problems that it has solved only afterwards
 * @param firstsGained the problems that it was first to solve only afterwards
 */
public record Shift(
    Row before,
    Row after,
    List<ContestProblem> gained,
    List<ContestProblem> lost,
    List<ContestProblem> firstsGained,
    List<ContestProblem> firstsLost) {

  /** The teams whose rank, totals, solves or first solves differ, in their order afterwards. */
  public static List<Shift> between(Board before, Board after) {
    Map<String, Row> earlier = new HashMap<>();
    before.rows().forEach(row -> earlier.put(row.team().id(), row));
    return after.rows().stream()
        .map(row -> of(after.columns(), earlier.getOrDefault(row.team().id(), row), row))
        .filter(Shift::matters)
        .toList();
  }

  public Team team() {
    return after.team();
  }

  /** Negative for a team that falls. */
  public int ranksGained() {
    return before.rank() - after.rank();
  }

  private static Shift of(List<Column> columns, Row before, Row after) {
    return new Shift(
        before,
        after,
        onlyIn(after, before, columns, Cell::solved),
        onlyIn(before, after, columns, Cell::solved),
        onlyIn(after, before, columns, Cell::first),
        onlyIn(before, after, columns, Cell::first));
  }

  private static List<ContestProblem> onlyIn(
      Row one, Row other, List<Column> columns, Predicate<Cell> holds) {
    return IntStream.range(0, columns.size())
        .filter(i -> holds.test(one.cells().get(i)) && !holds.test(other.cells().get(i)))
        .mapToObj(i -> columns.get(i).problem())
        .toList();
  }

  private boolean matters() {
    return ranksGained() != 0
        || before.penalty() != after.penalty()
        || before.points().compareTo(after.points()) != 0
        || Stream.of(gained, lost, firstsGained, firstsLost).anyMatch(list -> !list.isEmpty());
  }
}
