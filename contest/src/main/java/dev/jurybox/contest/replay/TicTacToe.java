package dev.jurybox.contest.replay;

import com.fasterxml.jackson.databind.JsonNode;
import dev.jurybox.contest.replay.Drawing.Box;
import dev.jurybox.contest.replay.Drawing.Ink;
import dev.jurybox.contest.replay.Drawing.Ring;
import dev.jurybox.contest.replay.Drawing.Shape;
import dev.jurybox.contest.replay.Drawing.Stroke;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Draws {@code {"board": "XO.......", "last": 1, "line": [0, 4, 8]}}; only the board is needed. */
final class TicTacToe implements Renderer {
  private static final double CELL = 100;
  private static final double SIDE = 3 * CELL;
  private static final double REACH = 25;

  @Override
  public String gameId() {
    return "tictactoe";
  }

  @Override
  public Optional<Drawing> draw(JsonNode display) {
    String board = display.path("board").asText();
    if (!board.matches("[XO.]{9}")) {
      return Optional.empty();
    }
    List<Shape> shapes = new ArrayList<>();
    if (display.has("last")) {
      int last = display.get("last").asInt();
      shapes.add(new Box(x(last) - 44, y(last) - 44, 88, 88, Ink.HIGHLIGHT));
    }
    for (double at : List.of(CELL, 2 * CELL)) {
      shapes.add(new Stroke(at, 6, at, SIDE - 6, 3, Ink.FAINT));
      shapes.add(new Stroke(6, at, SIDE - 6, at, 3, Ink.FAINT));
    }
    for (int cell = 0; cell < board.length(); cell++) {
      shapes.addAll(mark(board.charAt(cell), x(cell), y(cell)));
    }
    if (display.has("line")) {
      int from = display.get("line").path(0).asInt();
      int to = display.get("line").path(2).asInt();
      shapes.add(new Stroke(x(from), y(from), x(to), y(to), 5, Ink.PLAIN));
    }
    return Optional.of(new Drawing(SIDE, SIDE, shapes, board.replaceAll("...(?!$)", "$0 / ")));
  }

  private static List<Shape> mark(char mark, double x, double y) {
    return switch (mark) {
      case 'X' ->
          List.of(
              new Stroke(x - REACH, y - REACH, x + REACH, y + REACH, 10, Ink.SEAT_0),
              new Stroke(x - REACH, y + REACH, x + REACH, y - REACH, 10, Ink.SEAT_0));
      case 'O' -> List.of(new Ring(x, y, REACH + 2, 10, Ink.SEAT_1));
      default -> List.of();
    };
  }

  private static double x(int cell) {
    return (cell % 3 + 0.5) * CELL;
  }

  private static double y(int cell) {
    return (Math.floorDiv(cell, 3) + 0.5) * CELL;
  }
}
