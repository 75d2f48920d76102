package dev.jurybox.app.ui.portal;

import atlantafx.base.theme.Styles;
import dev.jurybox.app.ui.kit.Buttons;
import dev.jurybox.app.ui.kit.Choices;
import dev.jurybox.app.ui.kit.Fields;
import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.app.ui.kit.Sheets;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.kit.Work;
import dev.jurybox.app.ui.session.Form;
import dev.jurybox.app.ui.session.Session;
import dev.jurybox.contest.account.Account;
import dev.jurybox.contest.account.Role;
import dev.jurybox.contest.slip.Holder;
import dev.jurybox.contest.slip.NewPasswords;
import dev.jurybox.contest.slip.Slip;
import dev.jurybox.engine.Progress;
import dev.jurybox.server.slip.SlipSheet;
import java.util.List;
import javafx.collections.FXCollections;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** What the director does to accounts. */
record AccountActions(Session session, Serving serving) {
  private static final Texts TEXTS = Texts.beside(AccountActions.class);

  void addStaff() {
    var login = new TextField();
    login.setId("account-login");
    ComboBox<Role> role =
        Choices.of(
            FXCollections.observableArrayList(Role.JUDGE, Role.DIRECTOR, Role.RUNNER, Role.READER),
            TEXTS::name);
    role.setValue(Role.JUDGE);
    new Form(
            TEXTS.get("add.title"),
            Nodes.column(
                new Fields().with(TEXTS.get("login"), login).with(TEXTS.get("role"), role),
                Nodes.paragraph(TEXTS.get("add.hint"), Styles.TEXT_MUTED)),
            TEXTS.get("add.accept"),
            login.textProperty().map(text -> !text.isBlank()))
        .ask(session, () -> adding(login.getText(), role.getValue()), this::show);
  }

  void reset(Holder holder) {
    session
        .dialogs()
        .confirm(
            TEXTS.get("reset.title", holder.account().username()),
            TEXTS.get("reset.message"),
            TEXTS.get("reset"),
            () ->
                session
                    .work()
                    .run(
                        TEXTS.get("slips.making"),
                        progress -> issue(holder, progress),
                        this::show));
  }

  void toggleBan(Holder holder) {
    String login = holder.account().username();
    boolean ban = !holder.account().banned();
    Runnable change =
        () ->
            session
                .work()
                .change(
                    TEXTS.get("saving"), () -> session.contest().accounts().setBanned(login, ban));
    if (ban) {
      session
          .dialogs()
          .confirm(
              TEXTS.get("ban.title", login), TEXTS.get("ban.message"), TEXTS.get("ban"), change);
    } else {
      change.run();
    }
  }

  void remove(Holder holder) {
    String login = holder.account().username();
    session
        .dialogs()
        .confirm(
            TEXTS.get("remove.title", login),
            TEXTS.get("remove.message"),
            TEXTS.get("remove"),
            () ->
                session
                    .work()
                    .change(TEXTS.get("saving"), () -> session.contest().accounts().remove(login)));
  }

  void makeSlips(List<Holder> all) {
    List<Holder> lacking = all.stream().filter(each -> !each.hasPassword()).toList();
    List<Holder> anew =
        all.stream().filter(each -> each.team() != null || !each.hasPassword()).toList();
    var replace = new CheckBox(TEXTS.get("slips.replace"));
    session
        .dialogs()
        .form(
            TEXTS.get("slips.title"),
            Nodes.column(
                Nodes.label(TEXTS.get("slips.count", lacking.size()), Styles.TEXT_BOLD),
                Nodes.paragraph(TEXTS.get("slips.hint")),
                replace),
            TEXTS.get("slips.accept"),
            replace.selectedProperty().map(every -> !(every ? anew : lacking).isEmpty()),
            () -> saveSlips(replace.isSelected() ? anew : lacking));
  }

  private Work.Slow<Slip> adding(String login, Role role) {
    return progress -> {
      Account account = Account.ofStaff(role, login, "");
      session.contest().accounts().add(account);
      return issue(new Holder(account, null, null), progress);
    };
  }

  private Slip issue(Holder holder, Progress progress) {
    return NewPasswords.issue(session.contest(), List.of(holder), progress, _ -> {}).getFirst();
  }

  private void show(Slip slip) {
    VBox content =
        Nodes.column(
            Nodes.row(
                Nodes.label(slip.password(), "new-password"),
                Buttons.icon(
                    TEXTS.get("copy"),
                    Feather.COPY,
                    () -> session.dialogs().copy(slip.password()))),
            Nodes.paragraph(TEXTS.get("password.hint"), Styles.TEXT_MUTED));
    content.getStylesheets().addAll(Sheets.beside(AccountActions.class));
    session.dialogs().show(TEXTS.get("password.title", slip.login()), content);
  }

  private void saveSlips(List<Holder> holders) {
    String name = session.catalogue().getValue().settings().name();
    String address = serving.status().map(Serving.Status::address).orElse("").getValue();
    session
        .dialogs()
        .files()
        .saveFile(TEXTS.get("slips.title"), "password-slips.html")
        .ifPresent(file ->
            session
                .work()
                .run(
                    TEXTS.get("slips.making"),
                    progress ->
                        NewPasswords.issue(
                            session.contest(),
                            holders,
                            progress,
                            slips -> SlipSheet.write(file, name, address, slips)),
                    slips ->
                        session
                            .dialogs()
                            .toast(TEXTS.get("slips.done", slips.size(), file.getFileName()))));
  }
}
