package dev.jurybox.engine.format;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jurybox.engine.problem.Problem;
import org.junit.jupiter.api.Test;

class GamePackageTest extends ReaderTest {
  @Test
  void aStatementThatNamesTheJurysProgramsDoesNotHandThemOut() {
    Problem problem =
        PackageFixture.in(folder.resolve("game"))
            .file("game.yaml", "")
            .file("problem.md", "![](board.png) judger.py runs your bot.py.")
            .file("board.png", "")
            .file("judger.py", "pass")
            .file("bots/bot.py", "pass")
            .read(store);

    assertThat(problem.handout().illustrations()).containsOnlyKeys("board.png");
  }
}
