package dev.jurybox.app.ui.alerts;

import dev.jurybox.app.ui.kit.Badge;
import dev.jurybox.app.ui.kit.Buttons;
import dev.jurybox.app.ui.kit.EmptyState;
import dev.jurybox.app.ui.kit.Formats;
import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.kit.Tone;
import dev.jurybox.app.ui.phrases.Phrases;
import dev.jurybox.app.ui.session.Session;
import dev.jurybox.contest.alert.Alert;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** What the status bar opens: the alerts that need attention, then those seen and those over. */
public final class AlertList extends VBox {
  private static final Texts TEXTS = Texts.beside(AlertList.class);
  private static final int MOST_HISTORY = 50;

  private final Session session;
  private final VBox current = Nodes.column();
  private final VBox earlier = Nodes.column();

  private AlertList(Session session) {
    this.session = session;
    getStyleClass().addAll("column", "alert-list");
    session.alerts().current().forEach(alert -> current.getChildren().add(alert.banner()));
    if (current.getChildren().isEmpty()) {
      current
          .getChildren()
          .add(new EmptyState(Feather.BELL, TEXTS.get("none"), TEXTS.get("noneHint")));
    }
    getChildren().addAll(current, soundSwitch(), earlier);
    session.work().read(this::readEarlier, this::showEarlier);
  }

  public static void show(Session session) {
    session.dialogs().offer(TEXTS.get("title"), new AlertList(session));
  }

  private List<Alert> readEarlier() {
    var alerts = session.contest().alerts();
    return Stream.concat(
            alerts.open().stream().filter(alert -> !alert.needsAttention()),
            alerts.history(MOST_HISTORY).stream())
        .toList();
  }

  private void showEarlier(List<Alert> alerts) {
    if (!alerts.isEmpty()) {
      earlier.getChildren().add(Nodes.label(TEXTS.get("earlier"), "panel-title"));
      alerts.forEach(alert -> earlier.getChildren().add(entry(alert)));
    }
  }

  private Node entry(Alert alert) {
    Instant cleared = alert.clearedAt();
    String raised = Formats.moment(alert.raisedAt(), session.contest().clock());
    String when =
        cleared == null
            ? TEXTS.get("since", raised)
            : TEXTS.get(
                "lasted", raised, Formats.roughly(Duration.between(alert.raisedAt(), cleared)));
    Badge state =
        cleared == null
            ? new Badge(TEXTS.get("open"), Feather.EYE, AlertFeed.toneOf(alert))
            : new Badge(TEXTS.get("over"), Feather.CHECK, Tone.NEUTRAL);
    HBox heading = Nodes.row(state, Nodes.muted(when), Nodes.spacer());
    if (cleared == null) {
      new AlertFixes(session)
          .of(alert)
          .ifPresent(fix -> heading.getChildren().add(Buttons.plain(fix.label(), fix.action())));
    }
    return new VBox(
        3, heading, Nodes.paragraph(alert.message(Locale.getDefault(), Phrases::translate)));
  }

  private Node soundSwitch() {
    CheckBox sound = new CheckBox(TEXTS.get("sound"));
    sound.setId("alert-sound");
    sound.setSelected(session.desk().preferences().alertSound().get());
    sound.setOnAction(_ -> {
      session.desk().preferences().alertSound().set(sound.isSelected());
      if (sound.isSelected()) {
        Chime.play();
      }
    });
    return sound;
  }
}
