package dev.jurybox.contest.tournament;

import com.fasterxml.jackson.databind.JsonNode;
import dev.jurybox.engine.match.Move;
import dev.jurybox.engine.match.Round;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** A game with its rounds: those so far while it is being played, or else those that count. */
public record Replay(Game game, List<Round> rounds) {
  /** A display, and the moves that led to it. */
  public record Frame(JsonNode display, List<Move> moves) {}

  /** Moves that the judger never answered, as after a forfeit, get a last frame of their own. */
  public List<Frame> frames() {
    List<Frame> frames = new ArrayList<>();
    List<Move> made = List.of();
    for (Round round : rounds) {
      frames.add(new Frame(round.display(), made));
      made = round.moves();
    }
    if (!made.isEmpty()) {
      frames.add(new Frame(rounds.getLast().display(), made));
    }
    return frames;
  }

  public Replay asSeenBy(String teamId) {
    Set<Integer> own = game.seatsOf(teamId);
    return new Replay(game, rounds.stream().map(round -> round.asSeenFrom(own)).toList());
  }
}
