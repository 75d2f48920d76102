package dev.jurybox.app.ui.exam;

import dev.jurybox.app.ui.code.CodeView;
import dev.jurybox.app.ui.code.Listing;
import dev.jurybox.app.ui.code.StoredText;
import dev.jurybox.app.ui.code.Syntax;
import dev.jurybox.app.ui.kit.Buttons;
import dev.jurybox.app.ui.kit.Card;
import dev.jurybox.app.ui.kit.Choices;
import dev.jurybox.app.ui.kit.Dialogs;
import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.app.ui.kit.Sheets;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.kit.Work;
import dev.jurybox.contest.handin.Answer;
import dev.jurybox.contest.handin.Candidate;
import dev.jurybox.engine.files.FileStore;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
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
    Callable<List<Listing>> read = () -> shown.stream().map(each -> listing(each, store)).toList();
    Button view =
        Buttons.icon(
            TEXTS.get("doubt.view"),
            Feather.EYE,
            () -> work.read(read, listings -> dialogs.show(pupil, sideBySide(shown, listings))));
    view.setDisable(shown.isEmpty());
    return view;
  }

  private static Listing listing(Candidate candidate, FileStore store) {
    var file = candidate.files().entrySet().iterator().next();
    return StoredText.source(store, file.getValue()).listing(Syntax.ofFile(file.getKey()));
  }

  private static Node sideBySide(List<Candidate> candidates, List<Listing> listings) {
    HBox all =
        Nodes.evenly(
            IntStream.range(0, candidates.size())
                .mapToObj(at -> new Card(candidates.get(at).path(), new CodeView(listings.get(at))))
                .toArray(Card[]::new));
    all.getStylesheets().addAll(Sheets.beside(AnswerChoice.class));
    return Nodes.styled(all, "exam-candidates");
  }
}
