package dev.jurybox.engine.sandbox;

import java.time.Duration;
import java.util.List;

/** Commands that stay running between turns, named by their index. Limits span all turns. */
public interface Residents {
  /** Queues bytes for the command's standard input. */
  void send(int command, byte[] bytes);

  /** The next bytes of the command's standard output: none if it has ended or stays silent. */
  byte[] receive(int command, Duration patience);

  /** Stops all of the command's threads and processes, and its wall clock. */
  void pause(int command);

  void resume(int command);

  /** Kills whatever still runs, and returns the outcomes in the order of the commands. */
  List<Outcome> finish();
}
