package dev.jurybox.server.rehearsal;

import java.time.Duration;

/**
 * How the portal answered the teams, after they had logged in.
 *
 * @param slow those of the {@code requests} that were answered after more than {@link #PROMPT}
 * @param firstFailure empty if none failed
 */
public record Traffic(long requests, long slow, long failed, String firstFailure) {
  public static final Duration PROMPT = Duration.ofSeconds(1);
  static final Traffic NONE = new Traffic(0, 0, 0, "");

  Traffic answeredAfter(Duration time) {
    return new Traffic(
        requests + 1, time.compareTo(PROMPT) > 0 ? slow + 1 : slow, failed, firstFailure);
  }

  Traffic failedWith(String reason) {
    return new Traffic(requests + 1, slow, failed + 1, failed == 0 ? reason : firstFailure);
  }

  /** More than one request in twenty was slow. */
  public boolean sluggish() {
    return slow * 20 > requests;
  }
}
