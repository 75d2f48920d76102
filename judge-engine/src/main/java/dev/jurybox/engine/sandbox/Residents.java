package dev.jurybox.engine.sandbox;

import java.time.Duration;
import java.util.List;

/**
 * Commands that stay running, named by their index. Talk to each either freely, with {@link #send}
 * and {@link #receive}, or through {@link #turn}.
 */
public interface Residents {
  /** Queues bytes for the command's standard input. */
  void send(int command, byte[] bytes);

  /** The next bytes of the command's standard output: none if it has ended or stays silent. */
  byte[] receive(int command, Duration patience);

  /**
   * Resumes the command, gives it the input, and waits for its next line. Its limits on time and
   * output start afresh when that comes. Between turns its wall clock stands still, and any CPU
   * time counts towards the next turn.
   *
   * @param pausing whether it is stopped as soon as the line is complete
   */
  Turn turn(int command, byte[] input, boolean pausing);

  /** Runs a visitor to its end, in a fresh folder. Read its output before the next visit. */
  Outcome visit(int visitor, Content stdin);

  /** Stops all of the command's threads and processes, and its wall clock. */
  void pause(int command);

  void resume(int command);

  /** As far as {@link #receive} has heard. */
  boolean hasEnded(int command);

  /** Kills whatever still runs, and returns the outcomes in the order of the commands. */
  List<Outcome> finish();
}
