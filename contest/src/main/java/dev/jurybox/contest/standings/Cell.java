package dev.jurybox.contest.standings;

import java.math.BigDecimal;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One team's standing on one problem.
 *
 * @param judged the attempts that counted, the solving one included
 * @param solvedAt null unless it is solved, which for points means full marks
 * @param minute of the solve, or of the attempt that brought the points
 * @param penalty in minutes, the solve's own included; 0 in a contest for points
 * @param points null in an ICPC contest, and until an attempt has been judged
 * @param pendingSince when the earliest pending attempt was made
 * @param first whether nobody solved the problem earlier, nor still may have
 */
public record Cell(
    int judged,
    int pending,
    @Nullable Instant solvedAt,
    long minute,
    long penalty,
    @Nullable BigDecimal points,
    @Nullable Instant pendingSince,
    boolean first) {

  public static final Cell UNTRIED = new Cell(0, 0, null, 0, 0, null, null, false);

  public Cell {
    points = points == null ? null : plain(points);
  }

  public boolean solved() {
    return solvedAt != null;
  }

  public boolean tried() {
    return judged + pending > 0;
  }

  Cell asFirst() {
    return new Cell(judged, pending, solvedAt, minute, penalty, points, pendingSince, true);
  }

  Cell worth(BigDecimal newPoints) {
    return new Cell(judged, pending, solvedAt, minute, penalty, newPoints, pendingSince, first);
  }

  /** So that equal numbers are equal, and print as 100 and 12.5. */
  static BigDecimal plain(BigDecimal number) {
    BigDecimal stripped = number.stripTrailingZeros();
    return stripped.scale() < 0 ? stripped.setScale(0) : stripped;
  }
}
