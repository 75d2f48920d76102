package dev.jurybox.app.ui.portal;

import dev.jurybox.app.ui.kit.Badge;
import dev.jurybox.app.ui.kit.Buttons;
import dev.jurybox.app.ui.kit.Card;
import dev.jurybox.app.ui.kit.EmptyState;
import dev.jurybox.app.ui.kit.Formats;
import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.app.ui.kit.Query;
import dev.jurybox.app.ui.kit.SearchField;
import dev.jurybox.app.ui.kit.Tables;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.kit.Tone;
import dev.jurybox.app.ui.session.Session;
import dev.jurybox.app.ui.teams.ImportFlow;
import dev.jurybox.contest.account.Sessions;
import dev.jurybox.contest.event.Subject;
import dev.jurybox.contest.slip.Holder;
import java.util.List;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Every account, and whether it has logged in. */
final class AccountsView extends VBox {
  private static final Texts TEXTS = Texts.beside(AccountsView.class);

  private final Session session;
  private final AccountActions actions;
  private final ObservableList<Holder> rows = FXCollections.observableArrayList();
  private final SearchField search = new SearchField(TEXTS.get("search"));
  private final CheckBox absent = Nodes.rigid(new CheckBox(TEXTS.get("absent")));
  private final Label count = Nodes.muted("");
  private List<Holder> all = List.of();

  AccountsView(Session session, AccountActions actions) {
    this.session = session;
    this.actions = actions;
    setId("accounts");
    Query query = Query.of(session.work(), () -> Holder.all(session.contest()), this::show);
    session.follow(this, query, Subject.ACCOUNT, Subject.TEAM);
    search.textProperty().subscribe((_, _) -> show(all));
    absent.selectedProperty().subscribe((_, _) -> show(all));
    getChildren()
        .addAll(
            Nodes.row(
                Nodes.grow(search),
                absent,
                Nodes.rigid(
                    Buttons.plain(
                        TEXTS.get("import"), Feather.DOWNLOAD, new ImportFlow(session)::choose)),
                Nodes.rigid(Buttons.plain(TEXTS.get("add"), Feather.PLUS, actions::addStaff)),
                Nodes.rigid(
                    Buttons.primary(
                        TEXTS.get("slips"), Feather.KEY, () -> actions.makeSlips(all)))),
            Nodes.grow(new Card(table())),
            count);
  }

  private void show(List<Holder> holders) {
    all = holders;
    Tables.update(
        rows,
        all.stream()
            .filter(each -> !absent.isSelected() || each.visit() == null)
            .filter(each ->
                SearchField.finds(
                    search.getText(),
                    each.account().username(),
                    each.name(),
                    each.seat(),
                    TEXTS.name(each.account().role())))
            .toList());
    List<Holder> teams = all.stream().filter(each -> each.team() != null).toList();
    count.setText(
        TEXTS.get(
            "count", teams.stream().filter(each -> each.visit() != null).count(), teams.size()));
  }

  private Node table() {
    return Tables.of(
        rows,
        new EmptyState(Feather.KEY, TEXTS.get("none"), TEXTS.get("none.hint")),
        List.of(
            Tables.<Holder>text(TEXTS.get("login"), 120, each -> each.account().username()),
            Tables.<Holder>text(TEXTS.get("role"), 110, each -> TEXTS.name(each.account().role())),
            Tables.wide(Tables.<Holder>text(TEXTS.get("team"), 240, Holder::name)),
            Tables.<Holder>text(TEXTS.get("seat"), 70, Holder::seat),
            Tables.<Holder>node(TEXTS.get("state"), 140, AccountsView::state),
            Tables.wide(Tables.<Holder>text(TEXTS.get("visit"), 260, this::visit)),
            Tables.<Holder>node("", 128, this::buttons)));
  }

  private String visit(Holder holder) {
    Sessions.Visit visit = holder.visit();
    return visit == null
        ? Formats.NONE
        : TEXTS.get(
            "visit.from", Formats.moment(visit.at(), session.contest().clock()), visit.address());
  }

  private static Node state(Holder holder) {
    if (holder.account().banned()) {
      return new Badge(TEXTS.get("state.banned"), Feather.SLASH, Tone.DANGER);
    } else if (!holder.hasPassword()) {
      return new Badge(TEXTS.get("state.noPassword"), Feather.KEY, Tone.WARNING);
    }
    return holder.visit() == null
        ? new Badge(TEXTS.get("state.absent"), Feather.CLOCK, Tone.NEUTRAL)
        : new Badge(TEXTS.get("state.in"), Feather.CHECK, Tone.SUCCESS);
  }

  private Node buttons(Holder holder) {
    boolean banned = holder.account().banned();
    HBox row =
        Nodes.row(
            Nodes.styled(
                Buttons.icon(TEXTS.get("reset"), Feather.KEY, () -> actions.reset(holder)),
                "reset"));
    if (holder.hasPassword() || banned) {
      row.getChildren()
          .add(
              Nodes.styled(
                  Buttons.icon(
                      TEXTS.get(banned ? "unban" : "ban"),
                      banned ? Feather.UNLOCK : Feather.SLASH,
                      () -> actions.toggleBan(holder)),
                  "ban"));
    }
    if (holder.team() == null) {
      row.getChildren()
          .add(Buttons.icon(TEXTS.get("remove"), Feather.TRASH_2, () -> actions.remove(holder)));
    }
    return Nodes.styled(row, "account-buttons");
  }
}
