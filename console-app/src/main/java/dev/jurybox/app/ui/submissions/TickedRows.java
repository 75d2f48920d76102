package dev.jurybox.app.ui.submissions;

import dev.jurybox.app.ui.kit.Buttons;
import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.app.ui.kit.Query;
import dev.jurybox.app.ui.kit.Tables;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.kit.Tone;
import dev.jurybox.app.ui.session.Session;
import dev.jurybox.contest.event.Subject;
import dev.jurybox.contest.submission.Status;
import dev.jurybox.contest.submission.SubmissionRow;
import dev.jurybox.contest.submission.Submissions;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.beans.binding.Bindings;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.ObservableSet;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/**
 * The submissions ticked in the list, kept by id through paging and filtering, and their buttons.
 */
final class TickedRows extends HBox {
  private static final Texts TEXTS = Texts.beside(TickedRows.class);

  private final ObservableSet<String> ids = FXCollections.observableSet(new LinkedHashSet<>());
  private final ObservableList<SubmissionRow> rows = FXCollections.observableArrayList();

  TickedRows(Session session) {
    getStyleClass().addAll("row", "banner", "ticked");
    Tone.ACCENT.paint(this);
    setId("ticked");
    setMinHeight(USE_PREF_SIZE);
    Nodes.shownWhen(Bindings.isNotEmpty(ids), this);
    Submissions submissions = session.contest().submissions();
    Query query =
        Query.of(
            session.work(),
            () -> Set.copyOf(ids),
            all -> all.stream().map(submissions::named).toList(),
            rows::setAll);
    ids.subscribe(query::request);
    session.follow(this, query, Subject.SUBMISSION);

    var actions = new JuryActions(session);
    Label count = new Label();
    count.textProperty().bind(Bindings.size(ids).map(size -> TEXTS.get("ticked.count", size)));
    getChildren()
        .addAll(
            count,
            Nodes.spacer(),
            button(
                TEXTS.get("jury.confirm"),
                row -> row.status() == Status.UNCONFIRMED,
                actions::confirm),
            button(TEXTS.get("jury.rejudge"), row -> row.verdict() != null, actions::rejudge),
            button(TEXTS.get("jury.ignore"), row -> !row.ignored(), actions::ignore),
            button(TEXTS.get("jury.unignore"), SubmissionRow::ignored, actions::unignore),
            Buttons.icon(TEXTS.get("ticked.clear"), Feather.X, ids::clear));
  }

  TableColumn<SubmissionRow, ?> column() {
    return Tables.node("", 40, this::box);
  }

  void flip(String id) {
    if (!ids.remove(id)) {
      ids.add(id);
    }
  }

  /** For redrawing the boxes. */
  void onChange(Runnable listener) {
    ids.subscribe(listener);
  }

  private Node box(SubmissionRow row) {
    var box = new CheckBox();
    box.setId("tick-" + row.id());
    box.setAccessibleText(TEXTS.get("ticked.box", row.id()));
    box.setFocusTraversable(false);
    box.setSelected(ids.contains(row.id()));
    // On the press, as a busy table may have drawn another box here by the release.
    box.addEventFilter(
        MouseEvent.MOUSE_PRESSED,
        press -> {
          press.consume();
          flip(row.id());
        });
    return box;
  }

  /** Acts on those of the ticked rows that it suits, and shows only while there are any. */
  private Node button(String text, Predicate<SubmissionRow> suits, Consumer<Set<String>> action) {
    Supplier<Set<String>> suited =
        () ->
            rows.stream()
                .filter(suits)
                .map(SubmissionRow::id)
                .filter(ids::contains)
                .collect(Collectors.toSet());
    Button button = Buttons.plain(text, () -> action.accept(suited.get()));
    return Nodes.shownWhen(
        Bindings.createBooleanBinding(() -> !suited.get().isEmpty(), rows, ids), button);
  }
}
