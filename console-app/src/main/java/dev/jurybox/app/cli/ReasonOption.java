package dev.jurybox.app.cli;

import picocli.CommandLine.Option;

/** Why the jury does something. */
final class ReasonOption {
  @Option(names = "--reason", paramLabel = "TEXT", description = "Why, for the audit log.")
  private String reason = "";

  String reason() {
    return reason;
  }
}
