package dev.jurybox.contest.standings;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The parts of a problem's cells that depend on the other teams. */
final class Rivalry {
  private static final int DECIMALS = 3;

  private Rivalry() {}

  /** What becomes of each official team's cell, given all their cells for the problem. */
  static UnaryOperator<Cell> firstSolves(List<Cell> official) {
    Optional<Instant> first = earliest(official, Cell::solvedAt);
    Optional<Instant> doubt = earliest(official, Cell::pendingSince);
    if (first.isEmpty() || (doubt.isPresent() && doubt.get().isBefore(first.get()))) {
      return UnaryOperator.identity();
    }
    return cell -> first.get().equals(cell.solvedAt()) ? cell.asFirst() : cell;
  }

  /** Where the lowest score wins, it gets full points, and twice that score gets half. */
  static UnaryOperator<Cell> pointsForLowest(List<Cell> official) {
    Optional<BigDecimal> lowest =
        official.stream()
            .flatMap(cell -> Stream.ofNullable(cell.points()))
            .min(BigDecimal::compareTo);
    return cell -> {
      BigDecimal own = cell.points();
      return own == null ? cell : cell.worth(points(own, lowest.orElse(own)));
    };
  }

  private static BigDecimal points(BigDecimal own, BigDecimal lowest) {
    if (own.compareTo(lowest) <= 0) {
      return Worth.FULL_POINTS;
    }
    return lowest.signum() <= 0
        ? BigDecimal.ZERO
        : Worth.FULL_POINTS.multiply(lowest).divide(own, DECIMALS, RoundingMode.DOWN);
  }

  private static Optional<Instant> earliest(
      List<Cell> cells, Function<Cell, @Nullable Instant> time) {
    return cells.stream().map(time).filter(Objects::nonNull).min(Comparator.naturalOrder());
  }
}
