package dev.jurybox.engine.match;

import java.util.List;

/** A whole game. */
public record MatchLog(Decision decision, List<Round> rounds) {
  public MatchLog {
    rounds = List.copyOf(rounds);
  }
}
