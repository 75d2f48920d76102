package dev.jurybox.app.ui.welcome;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jurybox.app.ui.WindowTest;
import dev.jurybox.contest.Contest;
import dev.jurybox.contest.TestContests;
import dev.jurybox.contest.settings.ContestSettings;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class WelcomeScreenTest extends WindowTest {
  @BeforeEach
  void launchWithNoContest() {
    launch(workstation(), LOCAL, Optional.empty());
  }

  @Test
  void aNewContestWaitsForStartAndIsThenAmongTheRecent() throws IOException {
    click("#welcome-new");
    type("#contest-name", "春季赛 Round_1");
    type("#contest-length", "2:30");
    files.willChoose(folder);
    click("Change…");
    screenshot("new-contest");
    click("#dialog-accept");

    awaitText("#status-phase", "Not started");
    awaitText("#health", "All is well");
    screenshot("live-empty");
    assertThat(session().contest().settings().get())
        .returns("春季赛-round-1", ContestSettings::id)
        .returns("春季赛 Round_1", ContestSettings::name)
        .returns(Duration.ofMinutes(150), ContestSettings::duration);

    click("#start-contest");
    click("#dialog-accept");
    awaitText("#status-phase", "2:", "left");
    awaitGone("#start-contest");

    click("#close-contest");
    click("#dialog-accept");
    awaitText(".recent", "春季赛 Round_1");
    awaitGone(".work");
    screenshot("welcome");
    click(".recent");
    awaitText("#health", "All is well");
  }

  @Test
  void aContestIsNotMadeOverAnother() {
    TestContests.withSum(folder.resolve("final")).close();
    click("#welcome-new");
    type("#contest-name", "Final");
    files.willChoose(folder);
    click("Change…");
    click("#dialog-accept");

    awaitText(".modal", "Making the contest did not work", "already");
    try (Contest kept = Contest.open(folder.resolve("final"), Clock.systemUTC())) {
      assertThat(kept.problems().list()).hasSize(1);
    }
  }

  @Test
  void aFolderThatIsNoContestIsRefusedAndAnotherCanBeOpened() throws IOException {
    TestContests.withSum(folder.resolve("final")).close();
    files.willChoose(folder);
    click("#welcome-open");
    awaitText(".modal", "is not a contest");
    screenshot("error");
    press(".modal", KeyCode.ESCAPE);
    awaitGone(".modal");

    files.willChoose(folder.resolve("final"));
    click("#welcome-open");
    awaitText(".nav-contest", "final");
  }

  @Test
  void theThemeIsRememberedForTheNextRun() {
    click("Light theme");
    closeWindow();

    launchWithNoContest();

    awaitText("#theme-switch", "Dark theme");
  }
}
