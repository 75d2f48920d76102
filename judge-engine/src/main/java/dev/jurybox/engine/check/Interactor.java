package dev.jurybox.engine.check;

import dev.jurybox.engine.sandbox.Command;
import dev.jurybox.engine.sandbox.Content;
import dev.jurybox.engine.sandbox.Outcome;
import java.util.Optional;

/** A checker that talks to the submission while it runs. */
public interface Interactor {
  Command interaction(Exhibit exhibit);

  /** The exit status by which it accepts. */
  int acceptingStatus();

  /** Throws {@code JuryFault} if it ended in no way that its convention knows. */
  Ruling read(Outcome outcome, Exhibit exhibit);

  /** What it wrote for a checker to judge. */
  default Optional<Content> transcript(Outcome outcome, Exhibit exhibit) {
    return Optional.empty();
  }
}
