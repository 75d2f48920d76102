package dev.jurybox.app.ui.teams;

import dev.jurybox.app.ui.kit.EmptyState;
import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.app.ui.kit.Selections;
import dev.jurybox.app.ui.kit.Tables;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.contest.team.Registration;
import dev.jurybox.contest.team.Team;
import dev.jurybox.contest.team.TeamField;
import dev.jurybox.engine.format.reading.NaturalOrder;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import javafx.beans.binding.Bindings;
import javafx.collections.transformation.SortedList;
import javafx.scene.Node;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import org.kordamp.ikonli.feather.Feather;

/** The teams that were found. Its highlight stays on the chosen team, wherever that moves. */
final class TeamTable {
  private static final Texts TEXTS = Texts.beside(TeamTable.class);

  private final TableView<Registration> table;

  TeamTable(TeamsModel model) {
    SortedList<Registration> rows = new SortedList<>(model.found);
    table =
        Tables.of(
            rows,
            new EmptyState(Feather.SEARCH, TEXTS.get("found.none"), TEXTS.get("found.noneHint")),
            List.of(
                column(TeamField.ID, 96, Team::id),
                Tables.wide(column(TeamField.NAME, 220, Team::name)),
                whereUsed(model, TeamField.ORGANISATION, 170, Team::organisation),
                whereUsed(model, TeamField.CATEGORIES, 110, TeamTable::categories),
                column(TeamField.SEAT, 70, Team::seat),
                Tables.<Registration>node("", 116, TeamTable::gravest)));
    table.setId("team-table");
    rows.comparatorProperty().bind(table.comparatorProperty());
    Selections.keep(table.getSelectionModel(), rows, each -> each.team().id(), model.chosenId);
  }

  static String categories(Team team) {
    return String.join("; ", team.categories());
  }

  Node view() {
    return table;
  }

  private static Node gravest(Registration registration) {
    return Nodes.row(
        Standing.of(registration).stream().limit(1).map(Standing::badge).toArray(Node[]::new));
  }

  /** A column that leaves its room to the others while no team has a value in it. */
  private static TableColumn<Registration, Registration> whereUsed(
      TeamsModel model, TeamField field, double width, Function<Team, String> value) {
    TableColumn<Registration, Registration> column = Tables.wide(column(field, width, value));
    column
        .visibleProperty()
        .bind(
            Bindings.createBooleanBinding(
                () -> model.all.stream().anyMatch(each -> !value.apply(each.team()).isEmpty()),
                model.all));
    return column;
  }

  private static TableColumn<Registration, Registration> column(
      TeamField field, double width, Function<Team, String> value) {
    Function<Registration, String> text = value.compose(Registration::team);
    return Tables.sorted(
        Tables.text(TEXTS.name(field), width, text),
        Comparator.comparing(text, NaturalOrder.OF_NAMES));
  }
}
