package dev.jurybox.app.ui.training;

import atlantafx.base.theme.Styles;
import dev.jurybox.app.ui.kit.Card;
import dev.jurybox.app.ui.kit.EmptyState;
import dev.jurybox.app.ui.kit.Fields;
import dev.jurybox.app.ui.kit.Formats;
import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.app.ui.kit.Tables;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.contest.training.ProblemFigures;
import java.util.Comparator;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Every problem's acceptance rate; for one, the tests that most pupils fail. */
final class ProblemsView extends HBox {
  private static final Texts TEXTS = Texts.beside(ProblemsView.class);

  private final Chooser<ProblemFigures> problems;
  private final VBox hardest = Card.padded();
  private final Label name = Nodes.muted("");

  ProblemsView() {
    getStyleClass().addAll("evenly", "progress-view");
    problems =
        new Chooser<>(
            new EmptyState(
                Feather.BOOK_OPEN, TEXTS.get("problems.none"), TEXTS.get("problems.noneHint")),
            List.of(
                Tables.wide(
                    Tables.<ProblemFigures>text(
                        TEXTS.get("problem"),
                        160,
                        each -> each.problem().label() + " · " + each.problem().name())),
                Chooser.count(TEXTS.get("triedBy"), 84, ProblemFigures::tried),
                Chooser.count(TEXTS.get("solvedBy"), 94, ProblemFigures::solved),
                Chooser.count(TEXTS.get("submissions"), 108, ProblemFigures::submissions),
                Tables.sorted(
                    Tables.node(TEXTS.get("rate"), 170, ProblemsView::rate),
                    Comparator.comparingDouble(ProblemFigures::acceptanceRate))),
            each -> each.problem().id(),
            this::showProblem);
    problems.table.setId("progress-problems");
    hardest.setId("progress-hardest");
    Card side = new Card(TEXTS.get("hardest"), Nodes.scrolling(hardest), name);
    side.setPrefWidth(440);
    Card all = new Card(problems.table);
    all.setPrefWidth(680);
    all.setMinWidth(560);
    getChildren()
        .addAll(
            Nodes.grow(all), Nodes.shownWhen(Bindings.isNotEmpty(problems.table.getItems()), side));
  }

  void show(List<ProblemFigures> fresh) {
    problems.show(fresh);
  }

  private static Node rate(ProblemFigures figures) {
    return figures.submissions() == 0
        ? Nodes.muted(Formats.NONE)
        : Nodes.row(
            new ProgressBar(figures.acceptanceRate()),
            Nodes.rigid(Nodes.label(TEXTS.get("percent", figures.acceptanceRate()))));
  }

  private void showProblem(ProblemFigures figures) {
    name.setText(figures.problem().name());
    var bars = new Fields();
    for (ProblemFigures.FailedTest test : figures.hardest()) {
      var bar =
          Nodes.styled(
              Nodes.grow(new ProgressBar((double) test.pupils() / figures.tried())), "failed-bar");
      bar.setMaxWidth(Double.MAX_VALUE);
      bars.with(
          test.name(),
          Nodes.row(
              bar,
              Nodes.rigid(Nodes.label(TEXTS.get("failedBy", test.pupils(), figures.tried())))));
    }
    hardest
        .getChildren()
        .setAll(
            bars,
            Nodes.paragraph(
                TEXTS.get(figures.hardest().isEmpty() ? "hardest.none" : "hardest.hint"),
                Styles.TEXT_MUTED));
  }
}
