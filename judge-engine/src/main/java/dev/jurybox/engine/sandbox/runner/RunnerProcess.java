package dev.jurybox.engine.sandbox.runner;

import java.io.InputStream;

/** A launched runner, with the sandbox around it. */
public interface RunnerProcess extends AutoCloseable {
  /** The runner's standard output. */
  InputStream output();

  /** By which the host's own tools know the sandbox; empty if they do not. */
  default String container() {
    return "";
  }

  /** What the launcher had to say, once the output has ended. */
  String lastWords();

  /** Destroys the sandbox. Does not wait for a host that may be frozen. */
  @Override
  void close();
}
