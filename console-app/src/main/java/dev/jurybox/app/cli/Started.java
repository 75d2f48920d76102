package dev.jurybox.app.cli;

import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** What names one rejudge or tournament. Add it to a subcommand as a {@code @Mixin}. */
final class Started {
  @Mixin ContestFolder folder = new ContestFolder();

  @Parameters(index = "1", paramLabel = "ID", description = "The id that \"start\" printed.")
  String id = "";

  @Mixin JsonOption json = new JsonOption();
}
