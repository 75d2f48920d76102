package dev.jurybox.app.cli;

import dev.jurybox.contest.standings.Audience;
import dev.jurybox.contest.store.Names;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which standings a command is about. */
final class ViewOptions {
  @Option(names = "--public", description = "As the public may see it: frozen until the thaw.")
  private boolean published;

  @Option(
      names = "--category",
      paramLabel = "NAME",
      description = "Ranks only this category's teams.")
  private @Nullable String category;

  Audience audience() {
    return published ? Audience.PUBLIC : Audience.JURY;
  }

  Optional<String> category() {
    return Optional.ofNullable(category).map(Names::tidy);
  }
}
