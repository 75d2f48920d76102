package dev.jurybox.app.ui.matches;

import dev.jurybox.app.ui.kit.Badge;
import dev.jurybox.app.ui.kit.Choices;
import dev.jurybox.app.ui.kit.EmptyState;
import dev.jurybox.app.ui.kit.Formats;
import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.app.ui.kit.Tables;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.kit.Tone;
import dev.jurybox.app.ui.session.Session;
import dev.jurybox.contest.tournament.Game;
import dev.jurybox.engine.Verdict;
import dev.jurybox.engine.format.reading.NaturalOrder;
import dev.jurybox.engine.match.Decision;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TableView;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** A tournament's games, or one team's. */
final class GameList extends VBox {
  private static final Texts TEXTS = Texts.beside(GameList.class);

  private final Session session;
  private final ObservableList<Game> rows = FXCollections.observableArrayList();
  private final ObservableList<String> teams = FXCollections.observableArrayList();
  private final ComboBox<Optional<String>> team =
      Choices.filter(TEXTS.get("games.anyTeam"), teams, this::name);
  private final CheckBox unusual = new CheckBox(TEXTS.get("games.unusual"));
  private List<Game> all = List.of();

  GameList(Session session, Consumer<String> open) {
    this.session = session;
    TableView<Game> table =
        Tables.of(
            rows,
            new EmptyState(Feather.FILTER, TEXTS.get("games.none"), TEXTS.get("games.noneHint")),
            List.of(
                Tables.number(TEXTS.get("games.id"), 70, Game::id),
                Tables.wide(Tables.text(TEXTS.get("games.seats"), 400, this::seats)),
                Tables.text(TEXTS.get("games.scores"), 130, game -> scores(game.decision())),
                Tables.text(
                    TEXTS.get("games.before"),
                    150,
                    game -> game.changed() ? scores(game.before()) : ""),
                Tables.node(TEXTS.get("games.status"), 150, GameList::status)));
    table.setId("games");
    session.followNames(table);
    table.setAccessibleText(TEXTS.get("games"));
    Tables.onOpen(table, game -> open.accept(game.id()));
    team.valueProperty().subscribe(this::filter);
    unusual.selectedProperty().subscribe(this::filter);
    getChildren().addAll(Nodes.styled(Nodes.row(team, unusual), "game-filters"), Nodes.grow(table));
  }

  static Badge status(Game game) {
    Decision decision = game.decision();
    if (game.state() != Game.State.PLAYED || decision == null) {
      return game.state() == Game.State.PLAYING
          ? new Badge(TEXTS.get("status.live"), Feather.RADIO, Tone.ACCENT)
          : new Badge(
              TEXTS.get(game.state() == Game.State.WAITING ? "status.waiting" : "status.notPlayed"),
              Tone.NEUTRAL);
    }
    return switch (decision.kind()) {
      case FINISHED -> new Badge(TEXTS.get("status.finished"), Feather.CHECK, Tone.SUCCESS);
      case FORFEIT -> new Badge(TEXTS.get("status.forfeit"), Feather.FLAG, Tone.WARNING);
      case JE -> Badge.spelledOut(Verdict.JE);
    };
  }

  static String scores(@Nullable Decision decision) {
    return decision == null || decision.kind() == Decision.Kind.JE
        ? Formats.NONE
        : decision.scores().stream().map(Formats::score).collect(Collectors.joining(" : "));
  }

  void only(String teamId) {
    team.setValue(Optional.of(teamId));
  }

  void show(List<Game> games) {
    all = games;
    List<String> playing =
        games.stream()
            .flatMap(game -> game.seats().stream())
            .distinct()
            .sorted(Comparator.comparing(this::name, NaturalOrder.OF_NAMES))
            .toList();
    if (!teams.equals(playing)) {
      teams.setAll(playing);
    }
    filter();
  }

  private void filter() {
    Optional<String> wanted = Objects.requireNonNullElse(team.getValue(), Optional.empty());
    Tables.update(
        rows,
        all.stream()
            .filter(game -> wanted.map(game.seats()::contains).orElse(true))
            .filter(game -> !unusual.isSelected() || isUnusual(game))
            .toList());
  }

  private static boolean isUnusual(Game game) {
    Decision decision = game.decision();
    return game.changed() || (decision != null && decision.kind() != Decision.Kind.FINISHED);
  }

  private String seats(Game game) {
    return game.seats().stream().map(this::name).collect(Collectors.joining("  –  "));
  }

  private String name(String teamId) {
    return session.catalogue().getValue().team(teamId);
  }
}
