package dev.jurybox.app.startup;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jurybox.app.cli.Cli;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrainingRunTest {
  @Test
  void everyCommandOfTheTrainingStillWorks(@TempDir Path folder) throws IOException {
    new TrainingRun(folder).runCommands();

    assertThat(new Cli(folder).run("submissions", folder.resolve("contest"), "--json").jsonLines())
        .extracting(line -> line.get("team").asText())
        .containsExactly("owls");
  }
}
