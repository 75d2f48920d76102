package dev.jurybox.app.ui.readiness;

import atlantafx.base.theme.Styles;
import dev.jurybox.app.ui.kit.Buttons;
import dev.jurybox.app.ui.kit.Card;
import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.app.ui.kit.Query;
import dev.jurybox.app.ui.kit.Sheets;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.kit.Tone;
import dev.jurybox.app.ui.session.Navigator;
import dev.jurybox.app.ui.session.Session;
import dev.jurybox.contest.setup.Readiness;
import java.util.List;
import java.util.Locale;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.StringUtils;
import org.kordamp.ikonli.javafx.FontIcon;

/**
 * What the contest still lacks, each with the button that fixes it. It goes when the contest
 * starts.
 */
public final class Checklist extends StackPane {
  private static final Texts TEXTS = Texts.beside(Checklist.class);

  private final Session session;
  private final VBox lines = Card.padded();
  private final Label count = Nodes.muted("");

  public Checklist(Session session) {
    this.session = session;
    setId("checklist");
    getStylesheets().addAll(Sheets.beside(Checklist.class));
    getChildren()
        .add(
            new Card(
                TEXTS.get("title"), Nodes.scrolling(lines), count, new RehearseButton(session)));
    Nodes.shownWhen(
        Bindings.createBooleanBinding(
            () ->
                !session
                    .catalogue()
                    .getValue()
                    .settings()
                    .schedule()
                    .hasStarted(session.contest().clock().instant()),
            session.catalogue(),
            session.now()),
        this);
    Query look = Query.of(session.work(), () -> Readiness.of(session.contest()), this::show);
    // Free space and finished backups have no events, so it looks every second while it is in view.
    Runnable lookIfShown =
        () -> {
          if (isVisible() && getScene() != null) {
            look.request();
          }
        };
    session.now().subscribe(lookIfShown);
    sceneProperty().subscribe((_, _) -> lookIfShown.run());
  }

  private void show(Readiness readiness) {
    int all = Readiness.Item.values().length;
    count.setText(TEXTS.get("count", all - readiness.lacking().size(), all));
    for (Readiness.Item item : Readiness.Item.values()) {
      String id = "ready-" + item.name().toLowerCase(Locale.ROOT);
      List<Object> state = List.of(readiness.has(item), describe(item, readiness));
      Node old = lines.lookup("#" + id);
      // A line that is made anew under the pointer would swallow a click.
      if (old == null || !state.equals(old.getUserData())) {
        Node line = line(item, readiness);
        line.setId(id);
        line.setUserData(state);
        if (old == null) {
          lines.getChildren().add(line);
        } else {
          lines.getChildren().set(lines.getChildren().indexOf(old), line);
        }
      }
    }
  }

  private Node line(Readiness.Item item, Readiness readiness) {
    Tone tone = readiness.has(item) ? Tone.SUCCESS : Tone.WARNING;
    HBox line =
        Nodes.row(
            new FontIcon(tone.icon()),
            Nodes.label(TEXTS.name(item), "check-name"),
            Nodes.paragraph(describe(item, readiness)),
            Nodes.spacer());
    if (!readiness.has(item)) {
      line.getChildren().add(Nodes.styled(fix(item, readiness), Styles.SMALL));
    }
    return tone.paint(Nodes.styled(line, "check"));
  }

  private static String describe(Readiness.Item item, Readiness now) {
    boolean ready = now.has(item);
    return switch (item) {
      case PROBLEMS -> describeProblems(now);
      case HOSTS ->
          now.untestedHosts().isEmpty()
              ? TEXTS.get("hosts", now.workingHosts())
              : TEXTS.get("hosts.untested", String.join(", ", now.untestedHosts()));
      case TEAMS ->
          now.teamsWithoutPassword() == 0
              ? TEXTS.get("teams", now.teams())
              : TEXTS.get("teams.noPassword", now.teamsWithoutPassword(), now.teams());
      case STATEMENTS ->
          ready
              ? TEXTS.get("statements")
              : TEXTS.get("statements.none", String.join(", ", now.withoutStatement()));
      case LOGINS ->
          now.teamsWithoutPassword() == now.teams()
              ? TEXTS.get("logins.noPasswords")
              : TEXTS.get(
                  "logins",
                  now.absentTeams().size(),
                  StringUtils.abbreviate(String.join(", ", now.absentTeams()), 90));
      case DISK -> TEXTS.get(ready ? "disk" : "disk.low", now.freeSpace(), Readiness.ENOUGH_SPACE);
      case BACKUP ->
          now.backup().map(folder -> TEXTS.get("backup", folder)).orElse(TEXTS.get("backup.none"));
    };
  }

  private static String describeProblems(Readiness now) {
    if (!now.verifying().isEmpty()) {
      return TEXTS.get("problems.verifying", String.join(", ", now.verifying()));
    }
    return now.unverified().isEmpty()
        ? TEXTS.get("problems", now.problems())
        : TEXTS.get("problems.unverified", String.join(", ", now.unverified()));
  }

  private Button fix(Readiness.Item item, Readiness now) {
    return switch (item) {
      case PROBLEMS ->
          now.problems() == 0
              ? visit(TEXTS.get("problems.add"), Navigator.PROBLEMS)
              : Buttons.plain(TEXTS.get("problems.verify"), this::verifyProblems);
      case STATEMENTS ->
          Buttons.plain(
              TEXTS.get("statements.add"),
              () -> session.navigator().show(Navigator.PORTAL, Navigator.SERVING_TAB));
      case LOGINS -> accounts(TEXTS.get("logins.show"));
      case HOSTS -> visit(TEXTS.get("hosts.show"), Navigator.HOSTS);
      case TEAMS ->
          now.teams() == 0
              ? visit(TEXTS.get("teams.add"), Navigator.TEAMS)
              : accounts(TEXTS.get("teams.passwords"));
      case DISK ->
          Buttons.plain(
              TEXTS.get("disk.copy"),
              () -> session.dialogs().copy(session.contest().folder().toString()));
      case BACKUP -> Buttons.plain(TEXTS.get("backup.choose"), () -> BackupChoice.ask(session));
    };
  }

  private void verifyProblems() {
    session
        .work()
        .run(
            TEXTS.get("problems.verify"),
            _ -> Readiness.verifyProblems(session.contest()),
            stuck ->
                stuck.ifPresent(
                    problem -> session.navigator().show(Navigator.PROBLEMS, problem.id())));
  }

  private Button accounts(String text) {
    return Buttons.plain(
        text, () -> session.navigator().show(Navigator.PORTAL, Navigator.ACCOUNTS_TAB));
  }

  private Button visit(String text, String screenId) {
    return Buttons.plain(text, () -> session.navigator().show(screenId));
  }
}
