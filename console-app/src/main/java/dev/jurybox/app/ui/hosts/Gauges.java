package dev.jurybox.app.ui.hosts;

import dev.jurybox.app.ui.kit.Formats;
import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.kit.Tone;
import dev.jurybox.contest.fleet.OpenHost;
import dev.jurybox.contest.fleet.Shortage;
import dev.jurybox.engine.host.HostHealth;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** A host's machine: each figure as it is now, over its history. */
final class Gauges extends HBox {
  private static final Texts TEXTS = Texts.beside(Gauges.class);

  private final Gauge cpu = new Gauge(TEXTS.get("cpu"));
  private final Gauge memory = new Gauge(TEXTS.get("memory"));
  private final Gauge disk = new Gauge(TEXTS.get("disk"));
  private final Gauge processes = new Gauge(TEXTS.get("processes"));
  private final Gauge roundTrip = new Gauge(TEXTS.get("roundTrip"));

  Gauges() {
    setId("host-gauges");
    setMinHeight(USE_PREF_SIZE);
    getChildren().add(Nodes.grow(Nodes.evenly(cpu, memory, disk, processes, roundTrip)));
  }

  void show(HostView host, HostHealth now) {
    cpu.show(
        Figures.percent(now.cpu()),
        TEXTS.get("cpu.note", now.load()),
        host.trend(HostHealth::cpu),
        1);
    memory.show(
        Figures.percent(Figures.memoryUsed(now)),
        TEXTS.get("free", now.memoryAvailable()),
        host.trend(Figures::memoryUsed),
        1);
    disk.show(
        Figures.percent(Figures.diskUsed(now)),
        TEXTS.get("free", now.diskFree()),
        host.trend(Figures::diskUsed),
        1);
    processes.show(
        Formats.count(now.processes()),
        TEXTS.get("kills", now.outOfMemoryKills()),
        host.trend(HostHealth::processes),
        now.processes() * 1.5);
    List<Double> trips = host.trend(health -> Figures.inMillis(health.roundTrip()));
    roundTrip.show(
        Figures.millis(now.roundTrip()),
        TEXTS.get("roundTrip.note", Collections.max(trips)),
        trips,
        5);
    Set<Shortage> low = Optional.ofNullable(host.open()).map(OpenHost::shortages).orElse(Set.of());
    (low.contains(Shortage.MEMORY) ? Tone.DANGER : Tone.ACCENT).paint(memory);
    (low.contains(Shortage.DISK) ? Tone.DANGER : Tone.ACCENT).paint(disk);
  }

  private static final class Gauge extends VBox {
    private final Label value = Nodes.label("", "gauge-value");
    private final Label note = Nodes.label("", "stat-note");
    private final Sparkline history = new Sparkline();

    Gauge(String caption) {
      getStyleClass().addAll("panel", "gauge");
      Tone.ACCENT.paint(this);
      getChildren().addAll(Nodes.label(caption, "stat-caption"), value, note, history);
    }

    void show(String figure, String remark, List<Double> values, double leastTop) {
      value.setText(figure);
      note.setText(remark);
      history.show(values, leastTop);
    }
  }
}
