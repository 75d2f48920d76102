package dev.jurybox.app.ui.readiness;

import dev.jurybox.app.ui.kit.Banner;
import dev.jurybox.app.ui.kit.Fields;
import dev.jurybox.app.ui.kit.Formats;
import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.kit.Tone;
import dev.jurybox.app.ui.phrases.Phrases;
import dev.jurybox.server.rehearsal.Findings;
import dev.jurybox.server.rehearsal.Spread;
import dev.jurybox.server.rehearsal.Traffic;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.Separator;
import javafx.scene.layout.VBox;

/** A rehearsal's answer, what to do about it, and the figures behind it. */
final class FindingsView extends VBox {
  private static final Texts TEXTS = Texts.beside(FindingsView.class);

  FindingsView(Findings findings) {
    setId("findings");
    getStyleClass().add("column");
    getChildren().add(answer(findings));
    advice(findings).forEach(line -> getChildren().add(Nodes.paragraph(line)));
    getChildren().addAll(new Separator(), figures(findings));
  }

  private static Banner answer(Findings findings) {
    int teams = findings.load().teams();
    long rate = Math.round(findings.load().perMinute());
    return switch (findings.outlook()) {
      case KEEPS_UP -> new Banner(Tone.SUCCESS, TEXTS.get("outlook.keepsUp", teams, rate));
      case TIGHT -> new Banner(Tone.WARNING, TEXTS.get("outlook.tight", teams, rate));
      case FALLS_BEHIND -> new Banner(Tone.DANGER, TEXTS.get("outlook.fallsBehind", teams, rate));
      case FAULTY -> new Banner(Tone.DANGER, TEXTS.get("outlook.faulty", teams, rate));
    };
  }

  private static List<String> advice(Findings findings) {
    List<String> lines = new ArrayList<>();
    findings.hostTrouble().forEach(trouble -> lines.add(Phrases.translate(trouble)));
    if (findings.traffic().failed() > 0) {
      lines.add(TEXTS.get("advice.failure", Phrases.translate(findings.traffic().firstFailure())));
    }
    if (findings.judgeErrors() > 0) {
      lines.add(TEXTS.get("advice.judgeErrors"));
    }
    if (findings.lacksSlots()) {
      lines.add(TEXTS.get("advice.slots", findings.slotsWanted(), findings.slots()));
    }
    if (findings.traffic().sluggish()) {
      lines.add(TEXTS.get("advice.portal"));
    }
    findings
        .surprises()
        .forEach(each -> lines.add(TEXTS.get("advice.surprise", each.solution(), each.tally())));
    if (!findings.leftOut().isEmpty()) {
      lines.add(TEXTS.get("advice.leftOut", String.join(", ", findings.leftOut())));
    }
    return lines;
  }

  private static Fields figures(Findings findings) {
    Traffic traffic = findings.traffic();
    return new Fields()
        .with(
            TEXTS.get("figure.submissions"),
            TEXTS.get(
                "figure.submissions.value",
                findings.load().submissions(),
                findings.taken(),
                findings.judged(),
                findings.judgeErrors()))
        .with(TEXTS.get("figure.queued"), spread(findings.queued()))
        .with(TEXTS.get("figure.verdict"), spread(findings.untilVerdict()))
        .with(
            TEXTS.get("figure.slots"),
            TEXTS.get(
                "figure.slots.value",
                findings.slots(),
                findings.use(),
                Math.round(findings.capacity())))
        .with(
            TEXTS.get("figure.portal"),
            TEXTS.get("figure.portal.value", traffic.requests(), traffic.slow(), traffic.failed()));
  }

  private static String spread(Spread spread) {
    return TEXTS.get(
        "figure.spread",
        Formats.duration(spread.median()),
        Formats.duration(spread.nearlyAll()),
        Formats.duration(spread.longest()));
  }
}
