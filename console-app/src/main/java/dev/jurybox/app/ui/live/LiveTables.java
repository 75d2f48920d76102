package dev.jurybox.app.ui.live;

import atlantafx.base.theme.Styles;
import dev.jurybox.app.ui.kit.Buttons;
import dev.jurybox.app.ui.kit.EmptyState;
import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.app.ui.kit.Tables;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.session.Badges;
import dev.jurybox.app.ui.session.Catalogue;
import dev.jurybox.app.ui.session.Navigator;
import dev.jurybox.app.ui.session.Session;
import dev.jurybox.contest.dispatch.SlotStatus;
import dev.jurybox.contest.submission.SubmissionRow;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.Tooltip;
import org.kordamp.ikonli.feather.Feather;

/** The queue and the latest verdicts. A row opens its submission. */
final class LiveTables {
  private static final Texts TEXTS = Texts.beside(LiveTables.class);

  private LiveTables() {}

  static TableView<Entry> queue(Session session, LiveModel model) {
    Button addProblems =
        Buttons.primary(
            TEXTS.get("queue.addProblems"),
            Feather.PLUS,
            () -> session.navigator().show(Navigator.PROBLEMS));
    Node noProblems =
        new EmptyState(
            Feather.BOOK_OPEN,
            TEXTS.get("queue.noProblems"),
            TEXTS.get("queue.noProblemsHint"),
            addProblems);
    Node idle =
        new EmptyState(Feather.COFFEE, TEXTS.get("queue.empty"), TEXTS.get("queue.emptyHint"));
    TableColumn<Entry, Entry> slot = Tables.text(TEXTS.get("column.slot"), 56, Entry::slot);
    session
        .judge()
        .queue()
        .map(queue -> queue.slots().stream().map(SlotStatus::host).distinct().count() > 1)
        .subscribe(several -> {
          slot.setMaxWidth(several ? 120 : 56);
          slot.setMinWidth(several ? 120 : 56);
        });
    TableView<Entry> table =
        Tables.of(
            model.entries,
            idle,
            List.of(
                Tables.wide(Tables.text(TEXTS.get("column.team"), 130, Entry::who)),
                Tables.wide(Tables.text(TEXTS.get("column.problem"), 130, Entry::problem)),
                Tables.node(TEXTS.get("column.stage"), 104, entry -> Badges.of(entry.status())),
                Tables.node(TEXTS.get("column.tests"), 116, LiveTables::progress),
                slot,
                Tables.number(TEXTS.get("column.age"), 84, Entry::age)));
    table.setId("queue");
    table
        .placeholderProperty()
        .bind(session.catalogue().map(now -> now.problems().isEmpty() ? noProblems : idle));
    Tables.onOpen(
        table,
        entry ->
            Optional.ofNullable(entry.submissionId())
                .ifPresent(session.navigator()::showSubmission));
    return table;
  }

  static TableView<SubmissionRow> recent(Session session, LiveModel model) {
    ObservableValue<Catalogue> names = session.catalogue();
    TableView<SubmissionRow> table =
        Tables.of(
            model.recent,
            new EmptyState(
                Feather.CHECK_SQUARE, TEXTS.get("recent.empty"), TEXTS.get("recent.emptyHint")),
            List.of(
                Tables.wide(
                    Tables.text(
                        TEXTS.get("column.team"), 130, row -> names.getValue().team(row.teamId()))),
                Tables.wide(
                    Tables.text(
                        TEXTS.get("column.problem"),
                        130,
                        row -> names.getValue().problem(row.problemId()))),
                Tables.node(TEXTS.get("column.verdict"), 138, Badges::of)));
    table.setId("recent");
    session.followNames(table);
    Tables.onOpen(table, row -> session.navigator().showSubmission(row.id()));
    return table;
  }

  private static Node progress(Entry entry) {
    Label note = Nodes.label(entry.note(), "queue-note");
    if (entry.progress() < 0) {
      note.setTooltip(entry.note().isEmpty() ? null : new Tooltip(entry.note()));
      return note;
    }
    return Nodes.row(
        Nodes.styled(new ProgressBar(entry.progress()), Styles.SMALL, "queue-progress"), note);
  }
}
