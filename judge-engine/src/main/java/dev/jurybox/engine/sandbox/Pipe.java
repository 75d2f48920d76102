package dev.jurybox.engine.sandbox;

import java.util.OptionalInt;

/**
 * Joins one command's standard output to another's standard input; both are named by their index.
 *
 * <p>The sandbox holds both ends, so that the order in which commands end can be trusted: the
 * reader sees the end of its input only after the writer's end has been recorded. Once the reader
 * has ended, whatever is still written is thrown away, and the writer gets no {@code SIGPIPE}. What
 * goes through a pipe does not count as output.
 *
 * @param breaksUnlessExit if present, the pipe does break when the reader ends in any other way
 *     than with this exit status
 */
public record Pipe(int from, int to, OptionalInt breaksUnlessExit) {
  public static Pipe between(int from, int to) {
    return new Pipe(from, to, OptionalInt.empty());
  }

  public Pipe breakingUnlessReaderExits(int status) {
    return new Pipe(from, to, OptionalInt.of(status));
  }
}
