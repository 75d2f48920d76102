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
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.IntegerBinding;
import javafx.collections.FXCollections;
import javafx.collections.ObservableMap;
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

  /** By id. A row is here from the moment of its tick, so that no button can leave it out. */
  private final ObservableMap<String, SubmissionRow> rows = FXCollections.observableHashMap();

  private final IntegerBinding size = Bindings.size(rows);

  TickedRows(Session session) {
    getStyleClass().addAll("row", "banner", "ticked");
    Tone.ACCENT.paint(this);
    setId("ticked");
    setMinHeight(USE_PREF_SIZE);
    Nodes.shownWhen(Bindings.isNotEmpty(rows), this);
    Submissions submissions = session.contest().submissions();
    Query query =
        Query.of(
            session.work(),
            () -> Set.copyOf(rows.keySet()),
            all -> all.stream().map(submissions::named).toList(),
            fresh -> fresh.forEach(row -> rows.put(row.id(), row)));
    onChange(query::request);
    session.follow(this, query, Subject.SUBMISSION);

    var actions = new JuryActions(session);
    Label count = new Label();
    count.textProperty().bind(size.map(now -> TEXTS.get("ticked.count", now)));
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
            Buttons.icon(TEXTS.get("ticked.clear"), Feather.X, rows::clear));
  }

  TableColumn<SubmissionRow, ?> column() {
    return Tables.node("", 40, this::box);
  }

  void flip(SubmissionRow row) {
    if (rows.remove(row.id()) == null) {
      rows.put(row.id(), row);
    }
  }

  /** For redrawing the boxes. */
  void onChange(Runnable listener) {
    size.subscribe((_, _) -> listener.run());
  }

  private Node box(SubmissionRow row) {
    var box = new CheckBox();
    box.setId("tick-" + row.id());
    box.setAccessibleText(TEXTS.get("ticked.box", row.id()));
    box.setFocusTraversable(false);
    box.setSelected(rows.containsKey(row.id()));
    // On the press, as a busy table may have drawn another box here by the release.
    box.addEventFilter(
        MouseEvent.MOUSE_PRESSED,
        press -> {
          press.consume();
          flip(row);
        });
    return box;
  }

  /** Acts on those of the ticked rows that it suits, and shows only while there are any. */
  private Node button(String text, Predicate<SubmissionRow> suits, Consumer<Set<String>> action) {
    Supplier<Set<String>> suited =
        () ->
            rows.values().stream().filter(suits).map(SubmissionRow::id).collect(Collectors.toSet());
    Button button = Buttons.plain(text, () -> action.accept(suited.get()));
    return Nodes.shownWhen(
        Bindings.createBooleanBinding(() -> !suited.get().isEmpty(), rows), button);
  }
}
