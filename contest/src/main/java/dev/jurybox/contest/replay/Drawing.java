package dev.jurybox.contest.replay;

import java.util.List;
import java.util.Locale;

/**
 * A picture in units of its own, from the top left corner. It is scaled to fit.
 *
 * @param shapes from the back to the front
 * @param description what a screen reader says in its place
 */
public record Drawing(double width, double height, List<Shape> shapes, String description) {
  public Drawing {
    shapes = List.copyOf(shapes);
  }

  /** Colours by their meaning, so that every theme can choose its own. */
  public enum Ink {
    PLAIN,
    FAINT,
    HIGHLIGHT,
    SEAT_0,
    SEAT_1,
    SEAT_2,
    SEAT_3;

    public static Ink ofSeat(int seat) {
      return List.of(SEAT_0, SEAT_1, SEAT_2, SEAT_3).get(seat % 4);
    }

    /** The name of its class in a style sheet, such as {@code ink-seat-0}. */
    public String style() {
      return "ink-" + name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  public sealed interface Shape {
    Ink ink();
  }

  /** Filled. */
  public record Box(double x, double y, double width, double height, Ink ink) implements Shape {}

  public record Stroke(double x1, double y1, double x2, double y2, double thickness, Ink ink)
      implements Shape {}

  /** Filled where its thickness is 0. */
  public record Ring(double x, double y, double radius, double thickness, Ink ink)
      implements Shape {}

  /** Centred on its point. */
  public record Caption(double x, double y, double size, String text, Ink ink) implements Shape {}
}
