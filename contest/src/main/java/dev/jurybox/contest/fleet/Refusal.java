package dev.jurybox.contest.fleet;

import dev.jurybox.contest.host.HostState;
import dev.jurybox.engine.HostException;

/** A host answers, and still must get no work. */
final class Refusal extends HostException {
  private static final long serialVersionUID = 1;

  private final HostState state;

  Refusal(HostState state, String message) {
    super(message);
    this.state = state;
  }

  HostState state() {
    return state;
  }
}
