package dev.jurybox.app.ui.exam;

import atlantafx.base.theme.Styles;
import dev.jurybox.app.ui.kit.Badge;
import dev.jurybox.app.ui.kit.Banner;
import dev.jurybox.app.ui.kit.Buttons;
import dev.jurybox.app.ui.kit.Card;
import dev.jurybox.app.ui.kit.Dialogs;
import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.kit.Tone;
import dev.jurybox.app.ui.kit.Work;
import dev.jurybox.contest.handin.Doubt;
import dev.jurybox.contest.handin.HandIn;
import dev.jurybox.contest.handin.Script;
import dev.jurybox.engine.files.FileStore;
import javafx.collections.FXCollections;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The doubtful files, each a zero until the coach accepts it, and the files of no problem. */
final class DoubtList extends VBox {
  private static final Texts TEXTS = Texts.beside(DoubtList.class);

  private final FileStore store;
  private final Work work;
  private final Dialogs dialogs;
  private final GridPane grid = Nodes.styled(new GridPane(), "exam-grid");
  private HandIn handIn;

  DoubtList(HandIn handIn, FileStore store, Work work, Dialogs dialogs) {
    this.handIn = handIn;
    this.store = store;
    this.work = work;
    this.dialogs = dialogs;
    setId("exam-doubts");
    getStyleClass().add("column");
    fill();
    Button all =
        Buttons.plain(
            TEXTS.get("doubt.acceptAll"),
            Feather.CHECK,
            () -> {
              this.handIn = this.handIn.acceptingLoneFiles();
              fill();
            });
    all.setId("exam-accept-all");
    getChildren()
        .add(
            grid.getRowCount() == 0
                ? new Banner(Tone.SUCCESS, TEXTS.get("doubt.none"))
                : new Card(
                    TEXTS.get("doubt.title", grid.getRowCount()),
                    Card.padded(grid),
                    Nodes.styled(all, Styles.SMALL)));
    if (!handIn.unused().isEmpty()) {
      var unused = new ListView<>(FXCollections.observableArrayList(handIn.unused()));
      unused.setFixedCellSize(28);
      unused.setPrefHeight(28 * Math.min(6, handIn.unused().size()) + 6);
      getChildren().add(new Card(TEXTS.get("doubt.unused", handIn.unused().size()), unused));
    }
  }

  HandIn decided() {
    return handIn;
  }

  private void fill() {
    grid.getChildren().clear();
    for (Script script : handIn.scripts()) {
      script
          .answers()
          .forEach((problem, answer) -> {
            Doubt doubt = answer.doubt();
            if (doubt != null) {
              var choice =
                  AnswerChoice.of(
                      answer,
                      path -> handIn = handIn.choosing(script.pupil(), problem, path.orElse(null)));
              choice.setAccessibleText(script.pupil() + " " + problem);
              Label paths = Nodes.label(answer.paths());
              GridPane.setHgrow(paths, Priority.ALWAYS);
              grid.addRow(
                  grid.getRowCount(),
                  Nodes.rigid(Nodes.label(script.pupil(), Styles.TEXT_BOLD)),
                  Nodes.rigid(Nodes.label(problem)),
                  paths,
                  new Badge(TEXTS.name(doubt), Tone.WARNING),
                  AnswerChoice.viewer(script.pupil(), answer, store, work, dialogs),
                  choice);
            }
          });
    }
  }
}
