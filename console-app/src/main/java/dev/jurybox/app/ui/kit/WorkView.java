package dev.jurybox.app.ui.kit;

import atlantafx.base.theme.Styles;
import javafx.concurrent.Task;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.VBox;

/** Shows the {@link Work} under way, each with its step, its progress and a way to cancel it. */
public final class WorkView extends VBox {
  private static final Texts TEXTS = Texts.beside(WorkView.class);

  public WorkView(Work work) {
    getStyleClass().add("work-list");
    setPickOnBounds(false);
    work.running()
        .subscribe(
            () -> getChildren().setAll(work.running().stream().map(WorkView::card).toList()));
  }

  private static Node card(Task<?> task) {
    Label title = Nodes.label("", Styles.TEXT_BOLD);
    title.textProperty().bind(task.titleProperty());
    Label step = Nodes.muted("");
    step.textProperty().bind(task.messageProperty());
    ProgressBar bar = Nodes.styled(new ProgressBar(), Styles.SMALL);
    bar.progressProperty().bind(task.progressProperty());
    bar.setMaxWidth(Double.MAX_VALUE);
    Button cancel = Buttons.plain(TEXTS.get("dialog.cancel"), task::cancel);
    VBox words =
        Nodes.grow(new VBox(title, Nodes.shownWhen(task.messageProperty().isNotEmpty(), step)));
    words.setAlignment(Pos.CENTER_LEFT);
    return Nodes.styled(Nodes.column(Nodes.row(words, cancel), bar), "work");
  }
}
