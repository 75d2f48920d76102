package dev.jurybox.app.ui.alerts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jurybox.app.ui.WindowTest;
import dev.jurybox.app.ui.kit.Tone;
import dev.jurybox.app.ui.session.Alerts;
import dev.jurybox.app.ui.session.Preferences;
import dev.jurybox.contest.Contest;
import dev.jurybox.contest.TestContests;
import dev.jurybox.contest.alert.AlertKind;
import java.io.IOException;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import org.junit.jupiter.api.Test;

class AlertsInWindowTest extends WindowTest {
  @Test
  void anAlertThatEndsGivesItsRoomBack() {
    open(TestContests.withSum(folder.resolve("contest")));
    awaitText("#health", "All is well");
    interact(() ->
        Stream.of("first", "second")
            .forEach(key ->
                session()
                    .alerts()
                    .raise(new Alerts.Alert(key, Tone.WARNING, key, "Mend", () -> {}))));
    Region troubles = (Region) awaitNode("#troubles");
    awaitThat(() -> assertThat(troubles.getHeight()).isGreaterThan(100));

    interact(() -> session().alerts().clear("second"));

    awaitThat(() -> {
      assertThat(troubles.lookupAll(".banner")).hasSize(1);
      assertThat(troubles.getHeight())
          .isPositive()
          .isEqualTo(((Region) troubles.lookup(".banner")).getHeight());
    });
  }

  @Test
  void anAlertOfAnotherProcessIsShownUntilSeenAndThenKeptInTheHistory() throws IOException {
    Contest contest = open(TestContests.withSum(folder.resolve("contest")));
    awaitText("#health", "All is well");

    try (Contest other = Contest.open(contest.folder(), contest.clock())) {
      other.alerts().raise(AlertKind.SLOT_SLOW, "ssh://lab-3", 2, 40);
    }
    awaitText("#troubles", "Slot 2 of ssh://lab-3 is 40% slower");
    awaitText("#health", "Needs attention");
    Node button = awaitNode(".acknowledge");
    interact(() -> session().judge().setPaused(true));
    awaitText("#troubles", "Judging is paused");
    assertThat(awaitNode(".acknowledge")).as("a button that may be half pressed").isSameAs(button);
    click("Resume");
    click(".acknowledge");
    awaitText("#health", "All is well");

    click("#status-alerts");
    awaitText(".alert-list", "Seen, still open", "40% slower");
    screenshot("alerts");
    click("#alert-sound");
    awaitThat(
        () -> assertThat(new Preferences(workstation().settings()).alertSound().get()).isTrue());
  }
}
