package dev.jurybox.app.ui.teams;

import dev.jurybox.app.ui.kit.Buttons;
import dev.jurybox.app.ui.kit.Card;
import dev.jurybox.app.ui.kit.EmptyState;
import dev.jurybox.app.ui.kit.Fields;
import dev.jurybox.app.ui.kit.Formats;
import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.app.ui.kit.Tables;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.session.Badges;
import dev.jurybox.app.ui.session.Form;
import dev.jurybox.app.ui.session.Session;
import dev.jurybox.contest.submission.SubmissionRow;
import dev.jurybox.contest.team.Registration;
import dev.jurybox.contest.team.Registry;
import dev.jurybox.contest.team.Team;
import dev.jurybox.contest.team.TeamField;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import javafx.beans.binding.BooleanBinding;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The chosen team: its facts, what the jury can do with it, and its submissions. */
final class TeamView extends VBox {
  private static final Texts TEXTS = Texts.beside(TeamView.class);

  private final Session session;
  private final TeamsModel model;
  private final Registry registry;
  private final VBox facts = Nodes.styled(Nodes.column(), "team-facts");
  private final ObservableList<SubmissionRow> submissions = FXCollections.observableArrayList();

  TeamView(Session session, TeamsModel model) {
    this.session = session;
    this.model = model;
    registry = session.contest().registry();
    getStyleClass().add("team-view");
    BooleanBinding any = model.chosen.isNotEqualTo(Optional.empty());
    var none =
        new EmptyState(Feather.USERS, TEXTS.get("chosen.none"), TEXTS.get("chosen.noneHint"));
    Card about = new Card(facts);
    about.setMinHeight(USE_PREF_SIZE);
    getChildren()
        .addAll(
            Nodes.shownWhen(any.not(), Nodes.grow(new Card(none))),
            Nodes.shownWhen(any, about),
            Nodes.shownWhen(any, Nodes.grow(new Card(TEXTS.get("submissions"), table()))));
    model.chosen.subscribe((before, now) ->
        now.ifPresent(chosen -> {
          Tables.update(submissions, chosen.submissions());
          if (before.filter(old -> old.registration().equals(chosen.registration())).isEmpty()) {
            show(chosen.registration(), chosen.reason());
          }
        }));
  }

  private void show(Registration registration, String reason) {
    Team team = registration.team();
    var fields = new Fields();
    BiConsumer<TeamField, String> fact =
        (field, value) -> {
          if (!value.isEmpty()) {
            fields.with(TEXTS.name(field), value);
          }
        };
    fact.accept(TeamField.ID, team.id());
    fact.accept(TeamField.LABEL, team.label());
    fact.accept(TeamField.ORGANISATION, team.organisation());
    fact.accept(TeamField.CATEGORIES, TeamTable.categories(team));
    fact.accept(TeamField.SEAT, team.seat());
    fact.accept(TeamField.LOGIN, registration.username());
    if (team.disqualified() && !reason.isEmpty()) {
      fields.with(TEXTS.get("disqualify.reason"), reason);
    }
    facts
        .getChildren()
        .setAll(Nodes.paragraph(team.name(), "team-name"), fields, actions(registration));
    Node[] badges = Standing.of(registration).stream().map(Standing::badge).toArray(Node[]::new);
    if (badges.length > 0) {
      facts.getChildren().add(1, new FlowPane(6, 6, badges));
    }
  }

  private Node actions(Registration registration) {
    Team team = registration.team();
    return Nodes.row(
        Buttons.plain(
            TEXTS.get("edit"), Feather.EDIT_2, () -> TeamForm.edit(session, model, registration)),
        team.disqualified()
            ? Buttons.plain(TEXTS.get("reinstate"), Feather.ROTATE_CCW, () -> reinstate(team))
            : Buttons.plain(TEXTS.get("disqualify.open"), Feather.SLASH, () -> disqualify(team)),
        Nodes.spacer(),
        Nodes.styled(
            Buttons.icon(TEXTS.get("remove"), Feather.TRASH_2, () -> remove(team)), "remove-team"));
  }

  private void disqualify(Team team) {
    var reason = new TextField();
    reason.setId("reason");
    new Form(
            TEXTS.get("disqualify.title", team.name()),
            Nodes.column(
                Nodes.paragraph(TEXTS.get("disqualify.effect")),
                new Fields().with(TEXTS.get("disqualify.reason"), reason)),
            TEXTS.get("disqualify"),
            reason.textProperty().map(text -> !text.isBlank()))
        .ask(
            session,
            () -> {
              String why = reason.getText();
              return () -> registry.disqualify(team.id(), why);
            });
  }

  private void reinstate(Team team) {
    session.work().change(TEXTS.get("saving"), () -> registry.reinstate(team.id()));
  }

  private void remove(Team team) {
    session
        .dialogs()
        .confirm(
            TEXTS.get("remove.title", team.name()),
            TEXTS.get("remove.effect"),
            TEXTS.get("remove"),
            () -> session.work().change(TEXTS.get("removing"), () -> registry.remove(team.id())));
  }

  private Node table() {
    TableView<SubmissionRow> table =
        Tables.of(
            submissions,
            Nodes.muted(TEXTS.get("submissions.none")),
            List.of(
                Tables.<SubmissionRow>text(TEXTS.get("submissions.time"), 78, this::time),
                Tables.wide(
                    Tables.<SubmissionRow>text(
                        TEXTS.get("submissions.problem"),
                        100,
                        row -> session.catalogue().getValue().problem(row.problemId()))),
                Tables.<SubmissionRow>node(TEXTS.get("submissions.result"), 160, Badges::of)));
    session.followNames(table);
    Tables.onOpen(table, row -> session.navigator().showSubmission(row.id()));
    return table;
  }

  private String time(SubmissionRow row) {
    return Formats.clock(
        session.catalogue().getValue().settings().schedule().contestTime(row.submittedAt()));
  }
}
