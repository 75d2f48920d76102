package dev.jurybox.app.ui.rejudges;

import atlantafx.base.theme.Styles;
import dev.jurybox.app.ui.kit.Buttons;
import dev.jurybox.app.ui.kit.Card;
import dev.jurybox.app.ui.kit.EmptyState;
import dev.jurybox.app.ui.kit.Formats;
import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.app.ui.kit.Page;
import dev.jurybox.app.ui.kit.PagedList;
import dev.jurybox.app.ui.kit.Query;
import dev.jurybox.app.ui.kit.Tables;
import dev.jurybox.app.ui.kit.Tabs;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.phrases.Phrases;
import dev.jurybox.app.ui.session.Navigator;
import dev.jurybox.app.ui.session.Session;
import dev.jurybox.contest.audit.Audit;
import dev.jurybox.contest.audit.AuditEntry;
import dev.jurybox.contest.event.Subject;
import dev.jurybox.contest.rejudge.Rejudge;
import dev.jurybox.contest.rejudge.Rejudges;
import dev.jurybox.contest.rejudge.Selection;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TableView;
import org.kordamp.ikonli.feather.Feather;

/** Every rejudge and the audit log, under whatever is waiting for the jury. */
final class OverviewPage extends Page {
  private static final Texts TEXTS = Texts.beside(OverviewPage.class);

  private record Log(Audit audit) implements PagedList.Source<AuditEntry> {
    @Override
    public int count() {
      return audit.count();
    }

    @Override
    public List<AuditEntry> rows(int offset, int limit) {
      return audit.page(offset, limit);
    }
  }

  private final Session session;

  OverviewPage(Session session, Consumer<String> open) {
    super(TEXTS.get("title"));
    this.session = session;
    var rules = new VerdictRules(session, this);
    Button start = Buttons.primary(TEXTS.get("new"), Feather.PLUS, this::start);
    start.setId("new-rejudge");
    addActions(rules.confirmation(), rules.holdMenu(), start);
    TabPane tabs =
        Tabs.of(
            new Tab(TEXTS.get("tab.rejudges"), rejudges(open)),
            new Tab(TEXTS.get("tab.audit"), audit()));
    getChildren().addAll(rules.notices(), Nodes.grow(new Card(tabs)));
  }

  private void start() {
    RejudgeForm.open(session, Selection.ALL, "");
  }

  private Node rejudges(Consumer<String> open) {
    ObservableList<Rejudge> rows = FXCollections.observableArrayList();
    TableView<Rejudge> table =
        Tables.of(
            rows,
            new EmptyState(
                Feather.REFRESH_CW,
                TEXTS.get("empty.title"),
                TEXTS.get("empty.hint"),
                Buttons.plain(TEXTS.get("new"), this::start)),
            List.of(
                Tables.text(TEXTS.get("column.id"), 52, Rejudge::id),
                Tables.text(TEXTS.get("column.started"), 170, each -> moment(each.startedAt())),
                Tables.wide(Tables.text(TEXTS.get("reason"), 200, each -> each.plan().reason())),
                Tables.wide(
                    Tables.text(
                        TEXTS.get("column.selection"),
                        200,
                        each -> Phrases.selection(each.selection()))),
                Tables.number(
                    TEXTS.get("column.submissions"),
                    110,
                    each -> Formats.count(each.submissions())),
                Tables.node(TEXTS.get("column.state"), 150, each -> Marks.state(each.state())),
                Tables.node(TEXTS.get("column.progress"), 116, OverviewPage::progress)));
    table.setId("rejudge-table");
    Tables.onOpen(table, rejudge -> open.accept(rejudge.id()));
    Rejudges rejudges = session.contest().rejudging().rejudges();
    session.follow(
        this,
        Query.of(session.work(), rejudges::list, all -> Tables.update(rows, all)),
        Subject.REJUDGE);
    return table;
  }

  private static Node progress(Rejudge rejudge) {
    var bar =
        Nodes.styled(new ProgressBar((double) rejudge.runsDone() / rejudge.runs()), Styles.SMALL);
    bar.setVisible(rejudge.state().isOpen());
    return bar;
  }

  private Node audit() {
    var rows = new PagedList<>(session.work(), new Log(session.contest().audit()));
    TableView<AuditEntry> table =
        Tables.of(
            rows,
            new EmptyState(Feather.BOOK_OPEN, TEXTS.get("audit.empty"), TEXTS.get("audit.hint")),
            List.of(
                Tables.text(TEXTS.get("column.time"), 170, entry -> moment(entry.at())),
                Tables.wide(
                    Tables.text(
                        TEXTS.get("column.action"),
                        440,
                        entry -> Phrases.translate(entry.action()))),
                Tables.wide(Tables.text(TEXTS.get("reason"), 200, AuditEntry::reason)),
                Tables.text(TEXTS.get("column.account"), 110, AuditEntry::account)));
    table.setId("audit-table");
    Tables.onOpen(table, this::follow);
    session.follow(this, rows.query(), Subject.AUDIT);
    return table;
  }

  private void follow(AuditEntry entry) {
    switch (entry.subject()) {
      case SUBMISSION -> session.navigator().showSubmission(entry.item());
      case REJUDGE -> session.navigator().show(Navigator.REJUDGES, entry.item());
      default ->
          session
              .dialogs()
              .show(
                  moment(entry.at()),
                  Card.padded(
                      Nodes.paragraph(
                          (Phrases.translate(entry.action()) + "\n" + entry.reason()).strip())));
    }
  }

  private String moment(Instant at) {
    return Formats.moment(at, session.contest().clock());
  }
}
