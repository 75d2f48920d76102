package dev.jurybox.app.ui.scoreboard;

import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.contest.problem.ContestProblem;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Background;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;

/** A problem's letter over a stripe of its balloons' colour. */
final class ProblemHeading extends VBox {
  ProblemHeading(ContestProblem problem) {
    Region stripe = Nodes.styled(new Region(), "stripe");
    if (!problem.colour().isEmpty()) {
      stripe.setBackground(Background.fill(Color.web(problem.colour())));
    }
    getStyleClass().add("problem-heading");
    getChildren().addAll(Nodes.label(problem.label(), "letter"), stripe);
    Tooltip.install(this, new Tooltip(problem.name()));
  }
}
