package dev.jurybox.app.ui.exam;

import dev.jurybox.app.ui.kit.Buttons;
import dev.jurybox.app.ui.kit.Choices;
import dev.jurybox.app.ui.kit.Dialogs;
import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.app.ui.kit.Sheets;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.kit.Work;
import dev.jurybox.contest.handin.Answer;
import dev.jurybox.contest.handin.Candidate;
import dev.jurybox.engine.files.FileStore;
import dev.jurybox.engine.language.SourceText;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.collections.FXCollections;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextArea;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** A zero, or one of the files that a pupil may have meant. */
final class AnswerChoice {
  private static final Texts TEXTS = Texts.beside(AnswerChoice.class);

  private AnswerChoice() {}

  /** {@code chosen} hears a file's path, or the empty value for a zero. */
  static ComboBox<Optional<String>> of(Answer answer, Consumer<Optional<String>> chosen) {
    ComboBox<Optional<String>> box =
        Choices.filter(
            TEXTS.get("doubt.zero"),
            FXCollections.observableArrayList(
                answer.candidates().stream()
                    .filter(Candidate::judgeable)
                    .map(Candidate::path)
                    .toList()),
            path -> TEXTS.get("doubt.accept", path));
    box.setValue(Optional.ofNullable(answer.chosen()));
    box.setMaxWidth(Double.MAX_VALUE);
    box.valueProperty().subscribe((_, path) -> chosen.accept(path));
    return box;
  }

  /** Shows the candidates side by side. */
  static Button viewer(String pupil, Answer answer, FileStore store, Work work, Dialogs dialogs) {
    List<Candidate> shown =
        answer.candidates().stream().filter(Candidate::judgeable).limit(3).toList();
    Button view =
        Buttons.icon(
            TEXTS.get("doubt.view"),
            Feather.EYE,
            () ->
                work.read(
                    () ->
                        shown.stream()
                            .map(each ->
                                SourceText.decode(
                                    store.read(each.files().values().iterator().next())))
                            .toList(),
                    texts -> {
                      HBox all = Nodes.row();
                      for (int i = 0; i < shown.size(); i++) {
                        var text = Nodes.styled(new TextArea(texts.get(i)), "exam-source");
                        text.setEditable(false);
                        all.getChildren()
                            .add(Nodes.grow(Nodes.column(Nodes.muted(shown.get(i).path()), text)));
                      }
                      all.getStylesheets().addAll(Sheets.beside(AnswerChoice.class));
                      dialogs.show(pupil, all);
                    }));
    view.setDisable(shown.isEmpty());
    return view;
  }
}
