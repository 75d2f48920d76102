package dev.jurybox.contest.api;

import dev.jurybox.engine.judge.Judgement;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * An accepted order, and what has become of it.
 *
 * @param requestId of the request that brought it, for logs and its callback
 * @param result null until it has ended
 */
public record ApiJob(
    String id,
    String tokenId,
    String requestId,
    State state,
    Commission commission,
    Instant acceptedAt,
    @Nullable Instant finishedAt,
    @Nullable Judgement result) {

  public enum State {
    WAITING,
    /** Judging is paused, or its problem is being prepared. */
    DELAYED,
    ACTIVE,
    COMPLETED,
    /** Every try ended in a judge error. */
    FAILED
  }
}
