package dev.jurybox.app.ui.problems;

import dev.jurybox.app.ui.kit.Card;
import dev.jurybox.app.ui.kit.Fields;
import dev.jurybox.app.ui.kit.Formats;
import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.app.ui.kit.StatTile;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.engine.problem.Exchange;
import dev.jurybox.engine.problem.GameRules;
import dev.jurybox.engine.problem.Games;
import dev.jurybox.engine.problem.Limits;
import java.time.Duration;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** In place of the tests, for a game: its limits, and how it is played. */
final class GameTab extends VBox {
  private static final Texts TEXTS = Texts.beside(GameTab.class);

  private final StatTile turn = new StatTile(TEXTS.get("game.turn"), Feather.CLOCK);
  private final StatTile memory = new StatTile(TEXTS.get("limit.memory"), Feather.DATABASE);
  private final StatTile players = new StatTile(TEXTS.get("game.players"), Feather.USERS);
  private final StatTile rounds = new StatTile(TEXTS.get("game.rounds"), Feather.REPEAT);
  private final VBox facts = Card.padded();

  GameTab(ProblemsModel model) {
    getStyleClass().add("problem-tab");
    getChildren().addAll(Nodes.evenly(turn, memory, players, rounds), new Card(facts));
    model.shown.subscribe(shown ->
        shown
            .flatMap(ChosenProblem::problem)
            .ifPresent(
                problem -> Games.in(problem).ifPresent(game -> show(game, problem.limits()))));
  }

  private void show(Exchange.Game game, Limits limits) {
    GameRules rules = game.rules();
    Duration time = limits.time();
    turn.show(time == null ? Formats.NONE : Formats.duration(time), "");
    memory.show(limits.memory().toString(), "");
    players.show(Formats.count(rules.players()), "");
    rounds.show(Formats.count(rules.rounds()), "");
    String judger =
        TEXTS.get(
            "game.judgerLimits",
            game.judger().name(),
            Formats.duration(limits.checkerTime()),
            limits.checkerMemory().toString());
    facts
        .getChildren()
        .setAll(
            new Fields()
                .with(TEXTS.get("game.judger"), judger)
                .with(TEXTS.get("game.bots"), TEXTS.name(rules.strategy()))
                .with(TEXTS.get("game.initdata"), Nodes.paragraph(rules.initdata(), "mono"))
                .with(TEXTS.get("game.accepted"), TEXTS.get("game.trial")));
  }
}
