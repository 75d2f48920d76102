package dev.jurybox.contest.standings;

import java.time.Instant;

/** A team's submission, as far as standings care. */
public record Attempt(String id, String teamId, String problemId, Instant at, Result result) {
  public Attempt with(Result other) {
    return new Attempt(id, teamId, problemId, at, other);
  }
}
