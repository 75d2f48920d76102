package dev.jurybox.app.cli;

import picocli.CommandLine.Option;

/** {@code --json}, for a family of subcommands that each print their own kind of line. */
final class JsonOption {
  @Option(names = "--json", description = "Print lines of JSON.")
  private boolean given;

  boolean given() {
    return given;
  }
}
