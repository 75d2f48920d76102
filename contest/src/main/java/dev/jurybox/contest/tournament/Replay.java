package dev.jurybox.contest.tournament;

import dev.jurybox.engine.match.Round;
import java.util.List;

/** A game with its rounds: those so far while it is being played, or else those that count. */
public record Replay(Game game, List<Round> rounds) {}
