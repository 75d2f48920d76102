package dev.jurybox.app.ui.similarity;

import atlantafx.base.theme.Styles;
import dev.jurybox.app.ui.kit.Card;
import dev.jurybox.app.ui.kit.Fields;
import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.plagiarism.explain.Trace;
import dev.jurybox.plagiarism.score.Distribution;
import dev.jurybox.plagiarism.score.Evidence;
import dev.jurybox.plagiarism.score.Pair;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Why a pair is listed: the figures, the reasons in words, and the rare things that both have. */
final class EvidenceView extends HBox {
  private static final Texts TEXTS = Texts.beside(EvidenceView.class);
  private static final int MOST_TRACES = 60;
  private static final int LONGEST_QUOTE = 120;

  private final SideBySide code;

  EvidenceView(SideBySide code) {
    this.code = code;
    setId("evidence");
    getStyleClass().addAll("evenly", "evidence");
    setMinHeight(0);
  }

  void show(Opening opening, double threshold) {
    Card reasons = new Card(TEXTS.get("reasons"), Nodes.scrolling(reasons(opening)));
    Card traces = new Card(TEXTS.get("traces"), Nodes.scrolling(traces(opening)));
    reasons.setPrefWidth(400);
    traces.setPrefWidth(280);
    getChildren().setAll(figures(opening, threshold), Nodes.grow(reasons), Nodes.grow(traces));
  }

  private static Node figures(Opening opening, double threshold) {
    Pair pair = opening.pair();
    Evidence evidence = pair.evidence();
    Fields figures =
        new Fields()
            .with(TEXTS.get("evidence.identical"), Wording.identical(evidence))
            .with(TEXTS.get("evidence.runs"), Wording.share(evidence.runs()))
            .with(TEXTS.get("evidence.subtrees"), Wording.subtrees(evidence))
            .with(TEXTS.get("evidence.wording"), Wording.share(evidence.wording()));
    Distribution distribution =
        opening.wording().compared().findings().problemOf(pair).distribution();
    HBox both =
        Nodes.styled(
            new HBox(Nodes.rigid(figures), new Histogram(distribution, pair.score(), threshold)),
            "figures");
    return Nodes.rigid(
        new Card(
            TEXTS.get("evidence.score", Wording.score(pair.score())),
            both,
            Nodes.muted(TEXTS.get("evidence.threshold", Wording.score(threshold)))));
  }

  private static Node reasons(Opening opening) {
    VBox lines = Nodes.styled(new VBox(), "findings");
    opening
        .explanation()
        .reasons()
        .forEach(
            reason -> lines.getChildren().add(Nodes.paragraph(opening.wording().reason(reason))));
    return lines;
  }

  private Node traces(Opening opening) {
    List<Trace> traces = opening.explanation().traces();
    VBox lines = Nodes.styled(new VBox(), "findings");
    if (traces.isEmpty()) {
      lines.getChildren().add(Nodes.paragraph(TEXTS.get("traces.none"), Styles.TEXT_MUTED));
    }
    for (int i = 0; i < Math.min(MOST_TRACES, traces.size()); i++) {
      Trace trace = traces.get(i);
      int left = opening.left().traces().get(i);
      int right = opening.right().traces().get(i);
      String quote = opening.wording().code(trace.text()).replaceAll("\\s+", " ");
      var link =
          Nodes.styled(
              new Hyperlink(quote.substring(0, Math.min(LONGEST_QUOTE, quote.length()))), "mono");
      link.setMnemonicParsing(false);
      link.setTooltip(new Tooltip(TEXTS.get("traces.others", link.getText(), trace.others())));
      link.setOnAction(_ -> code.reveal(left, right));
      lines
          .getChildren()
          .add(Nodes.row(Nodes.styled(Nodes.muted(TEXTS.name(trace.kind())), "trace-kind"), link));
    }
    return lines;
  }
}
