package dev.jurybox.app.ui.submissions;

import dev.jurybox.app.ui.kit.Buttons;
import dev.jurybox.app.ui.kit.Card;
import dev.jurybox.app.ui.kit.DropZone;
import dev.jurybox.app.ui.kit.EmptyState;
import dev.jurybox.app.ui.kit.Formats;
import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.app.ui.kit.Page;
import dev.jurybox.app.ui.kit.Tables;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.rejudges.RejudgeForm;
import dev.jurybox.app.ui.session.Badges;
import dev.jurybox.app.ui.session.Catalogue;
import dev.jurybox.app.ui.session.Session;
import dev.jurybox.contest.rejudge.Selection;
import dev.jurybox.contest.submission.Status;
import dev.jurybox.contest.submission.SubmissionFilter;
import dev.jurybox.contest.submission.SubmissionOrder;
import dev.jurybox.contest.submission.SubmissionRow;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.collections.ListChangeListener;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.kordamp.ikonli.feather.Feather;

/** The table of submissions, under its filters. */
final class ListPage extends Page {
  private static final Texts TEXTS = Texts.beside(ListPage.class);

  private final Session session;
  private final ListModel model;
  private final TableView<SubmissionRow> table;
  private final FilterBar filters;
  private final TickedRows ticked;
  private String selectedId = "";

  ListPage(Session session, Consumer<String> open) {
    super(TEXTS.get("title"));
    this.session = session;
    model = new ListModel(session, this);
    HandSubmission hand = new HandSubmission(session, open);
    Button rejudge =
        Buttons.plain(
            TEXTS.get("jury.rejudgeListed"),
            Feather.REFRESH_CW,
            () -> RejudgeForm.open(session, Selection.of(model.filter.get()), ""));
    rejudge.disableProperty().bind(Bindings.isEmpty(model.rows));
    addActions(
        rejudge, Buttons.primary(TEXTS.get("submit.open"), Feather.UPLOAD, hand::chooseFiles));
    DropZone.accept(this, hand::offer);

    ticked = new TickedRows(session);
    filters = new FilterBar(session.catalogue(), model.filter);
    Node none = new EmptyState(Feather.INBOX, TEXTS.get("empty.title"), TEXTS.get("empty.hint"));
    Node noMatch =
        new EmptyState(
            Feather.FILTER,
            TEXTS.get("noMatch.title"),
            TEXTS.get("noMatch.hint"),
            Buttons.plain(TEXTS.get("filter.clear"), filters::clear));
    table = Tables.of(model.rows, none, columns());
    table.setId("submission-table");
    table
        .placeholderProperty()
        .bind(model.filter.map(filter -> filter.equals(SubmissionFilter.ALL) ? none : noMatch));
    table.setSortPolicy(_ -> sortInStore());
    Tables.onOpen(table, row -> open.accept(row.id()));
    keepSelection();
    tickBySpace();
    session.followNames(table);
    model.filter.subscribe((_, _) -> table.scrollTo(0));
    subtitleProperty().bind(Bindings.size(model.rows).map(count -> TEXTS.get("count", count)));
    getChildren().addAll(filters, Nodes.grow(new Card(table)), ticked);
  }

  void focusTable() {
    table.requestFocus();
  }

  void showOnly(Status status) {
    filters.showOnly(status);
  }

  private void tickBySpace() {
    ticked.onChange(table::refresh);
    table.addEventFilter(
        KeyEvent.KEY_PRESSED,
        key -> {
          SubmissionRow selected = table.getSelectionModel().getSelectedItem();
          if (key.getCode() == KeyCode.SPACE && selected != null) {
            key.consume();
            ticked.flip(selected);
          }
        });
  }

  private List<TableColumn<SubmissionRow, ?>> columns() {
    ObservableValue<Catalogue> names = session.catalogue();
    TableColumn<SubmissionRow, ?> score =
        by(
            SubmissionOrder.Key.SCORE,
            Tables.number(TEXTS.get("score"), 70, row -> Formats.score(row.score())));
    // Only a contest with scored problems needs it.
    score.setVisible(false);
    model.rows.subscribe(() ->
        score.setVisible(score.isVisible() || model.rows.find(row -> row.score() != null) >= 0));
    return List.of(
        ticked.column(),
        Tables.text(TEXTS.get("id"), 64, SubmissionRow::id),
        by(
            SubmissionOrder.Key.TIME,
            Tables.wide(
                Tables.text(
                    TEXTS.get("submitted"),
                    170,
                    row -> Formats.moment(row.submittedAt(), session.contest().clock())))),
        by(
            SubmissionOrder.Key.TEAM,
            Tables.wide(
                Tables.text(TEXTS.get("team"), 200, row -> names.getValue().team(row.teamId())))),
        by(
            SubmissionOrder.Key.PROBLEM,
            Tables.wide(
                Tables.text(
                    TEXTS.get("problem"), 200, row -> names.getValue().problem(row.problemId())))),
        by(
            SubmissionOrder.Key.LANGUAGE,
            Tables.text(
                TEXTS.get("language"), 100, row -> names.getValue().language(row.languageId()))),
        by(SubmissionOrder.Key.VERDICT, Tables.node(TEXTS.get("verdict"), 160, Badges::of)),
        score,
        by(SubmissionOrder.Key.CPU, Tables.number(TEXTS.get("cpu"), 92, row -> Figures.cpu(row))),
        by(
            SubmissionOrder.Key.MEMORY,
            Tables.number(TEXTS.get("memory"), 92, row -> Figures.memory(row))));
  }

  private static TableColumn<SubmissionRow, ?> by(
      SubmissionOrder.Key key, TableColumn<SubmissionRow, ?> column) {
    column.setUserData(key);
    column.setSortable(true);
    return column;
  }

  private boolean sortInStore() {
    model.order.set(
        table.getSortOrder().stream()
            .findFirst()
            .map(column ->
                new SubmissionOrder(
                    (SubmissionOrder.Key) column.getUserData(),
                    column.getSortType() == TableColumn.SortType.DESCENDING))
            .orElse(SubmissionOrder.NEWEST_FIRST));
    return true;
  }

  /** A table forgets its selection whenever its rows are read again. */
  private void keepSelection() {
    table
        .getSelectionModel()
        .selectedItemProperty()
        .subscribe(row -> selectedId = row == null ? selectedId : row.id());
    model.rows.addListener(
        (ListChangeListener<SubmissionRow>)
            _ -> {
              int index = model.rows.find(row -> row.id().equals(selectedId));
              if (index >= 0) {
                table.getSelectionModel().clearAndSelect(index);
              }
            });
  }
}
