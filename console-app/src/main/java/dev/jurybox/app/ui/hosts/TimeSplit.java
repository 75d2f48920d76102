package dev.jurybox.app.ui.hosts;

import dev.jurybox.app.ui.kit.Formats;
import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.kit.Tone;
import dev.jurybox.contest.dispatch.TimeSpent;
import java.time.Duration;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Where the time of a host's average job goes, as one bar and its legend. */
final class TimeSplit extends VBox {
  private static final Texts TEXTS = Texts.beside(TimeSplit.class);

  private record Part(String name, Tone tone, Duration total) {}

  private @Nullable TimeSpent shown;

  TimeSplit() {
    setId("time-split");
    getStyleClass().addAll("column", "time-split");
  }

  void show(TimeSpent spent) {
    if (spent.equals(shown)) {
      return;
    }
    shown = spent;
    if (spent.attempts() == 0) {
      getChildren().setAll(Nodes.muted(TEXTS.get("time.none")));
      return;
    }
    List<Part> parts =
        List.of(
            new Part(TEXTS.get("time.waiting"), Tone.NEUTRAL, spent.waiting()),
            new Part(TEXTS.get("time.compiling"), Tone.WARNING, spent.compiling()),
            new Part(TEXTS.get("time.running"), Tone.ACCENT, spent.running()),
            new Part(TEXTS.get("time.checking"), Tone.SUCCESS, spent.checking()));
    double whole =
        Math.max(1, parts.stream().mapToDouble(part -> Figures.inMillis(part.total())).sum());
    GridPane bar = new GridPane();
    getChildren().setAll(bar);
    for (Part part : parts) {
      ColumnConstraints share = new ColumnConstraints();
      share.setPercentWidth(100 * Figures.inMillis(part.total()) / whole);
      bar.getColumnConstraints().add(share);
      bar.addRow(0, part.tone().paint(Nodes.styled(new Region(), "time-share")));
      getChildren()
          .add(
              Nodes.row(
                  part.tone().paint(Nodes.styled(new Region(), "time-dot")),
                  new Label(part.name()),
                  Nodes.spacer(),
                  Nodes.muted(Formats.duration(part.total().dividedBy(spent.attempts())))));
    }
  }
}
