package dev.jurybox.app.ui.matches;

import dev.jurybox.app.ui.kit.Banner;
import dev.jurybox.app.ui.kit.Buttons;
import dev.jurybox.app.ui.kit.Card;
import dev.jurybox.app.ui.kit.Choices;
import dev.jurybox.app.ui.kit.EmptyState;
import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.app.ui.kit.Page;
import dev.jurybox.app.ui.kit.Query;
import dev.jurybox.app.ui.kit.Tables;
import dev.jurybox.app.ui.kit.Tabs;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.kit.Tone;
import dev.jurybox.app.ui.session.Navigator;
import dev.jurybox.app.ui.session.Session;
import dev.jurybox.contest.Contest;
import dev.jurybox.contest.event.Subject;
import dev.jurybox.contest.problem.ContestProblem;
import dev.jurybox.contest.tournament.Game;
import dev.jurybox.contest.tournament.Organiser;
import dev.jurybox.contest.tournament.Tournament;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** One tournament at a time: how far it is, its cross table and its games. */
final class TournamentPage extends Page {
  private static final Texts TEXTS = Texts.beside(TournamentPage.class);

  private record Reading(List<String> gameProblems, List<Tournament> all, Optional<Shown> shown) {}

  private final Session session;
  private final TournamentActions actions;
  private final ObservableList<String> gameProblems = FXCollections.observableArrayList();
  private final ObservableList<String> ids = FXCollections.observableArrayList();
  private final Map<String, String> problemIds = new HashMap<>();
  private final ComboBox<String> choice = Choices.of(ids, this::name);
  private final Button watch;
  private final Button stop;
  private final Button rejudge;
  private final ProgressBar progress = new ProgressBar(0);
  private final VBox banners = Nodes.column();
  private final CrossTableView crossTable;
  private final GameList games;
  private final StackPane body = new StackPane();
  private final Node content;
  private List<Object> bannerFacts = List.of();
  private Optional<Shown> shown = Optional.empty();

  TournamentPage(Session session, Consumer<String> openGame) {
    super(TEXTS.get("title"));
    this.session = session;
    actions = new TournamentActions(session);
    watch =
        Buttons.plain(
            TEXTS.get("watch"),
            Feather.EYE,
            () -> shown.flatMap(Shown::live).map(Game::id).ifPresent(openGame));
    stop = Buttons.plain(TEXTS.get("stop"), Feather.SQUARE, () -> shown.ifPresent(actions::stop));
    rejudge =
        Buttons.plain(
            TEXTS.get("rejudge"), Feather.REFRESH_CW, () -> shown.ifPresent(actions::rejudgeAll));
    Button start =
        Buttons.primary(
            TEXTS.get("start"),
            Feather.PLUS,
            () -> new StartForm(session, gameProblems, choice::setValue).open());
    start.disableProperty().bind(Bindings.isEmpty(gameProblems));
    choice.setId("tournament");
    choice.setAccessibleText(TEXTS.get("tournament"));
    progress.setAccessibleText(TEXTS.get("progress"));
    addActions(progress, watch, choice, stop, rejudge, start);
    Stream.of(progress, watch, choice, stop, rejudge).forEach(node -> Nodes.setShown(node, false));

    games = new GameList(session, openGame);
    Tab gamesTab = new Tab(TEXTS.get("games"), games);
    TabPane tabs = Tabs.of();
    crossTable =
        new CrossTableView(teamId -> {
          games.only(teamId);
          tabs.getSelectionModel().select(gamesTab);
        });
    tabs.getTabs().addAll(List.of(new Tab(TEXTS.get("table"), crossTable), gamesTab));
    content = new Card(tabs);
    body.setMinHeight(0);
    getChildren()
        .addAll(
            Nodes.shownWhen(Bindings.isNotEmpty(banners.getChildren()), banners), Nodes.grow(body));

    Query query =
        Query.of(
            session.work(), () -> Objects.toString(choice.getValue(), ""), this::read, this::show);
    choice.valueProperty().subscribe(query::request);
    session.follow(
        this,
        query,
        Subject.TOURNAMENT,
        Subject.JOB,
        Subject.PROBLEM,
        Subject.TEAM,
        Subject.SUBMISSION);
  }

  private Reading read(String wanted) {
    Contest contest = session.contest();
    return contest
        .store()
        .read(_ -> {
          List<Tournament> all = contest.tournaments().list();
          return new Reading(
              contest.problems().list().stream()
                  .map(ContestProblem::id)
                  .filter(id -> contest.organiser().rulesOf(id).isPresent())
                  .toList(),
              all,
              Stream.concat(all.stream().filter(each -> each.id().equals(wanted)), all.stream())
                  .findFirst()
                  .map(tournament -> Shown.read(contest, tournament)));
        });
  }

  private void show(Reading reading) {
    shown = reading.shown();
    Tables.update(gameProblems, reading.gameProblems());
    reading.all().forEach(each -> problemIds.put(each.id(), each.problemId()));
    List<String> listed = reading.all().stream().map(Tournament::id).toList();
    if (!ids.equals(listed)) {
      ids.setAll(listed);
    }
    shown.ifPresentOrElse(this::show, () -> body.getChildren().setAll(emptyState()));
  }

  private void show(Shown now) {
    Tournament tournament = now.tournament();
    boolean running = tournament.unfinished() > 0;
    choice.setValue(tournament.id());
    Stream.of(progress, watch, stop).forEach(node -> Nodes.setShown(node, running));
    Nodes.setShown(choice, true);
    Nodes.setShown(rejudge, !running);
    watch.setDisable(now.live().isEmpty());
    long played = now.count(game -> game.state() == Game.State.PLAYED);
    progress.setProgress((double) played / tournament.games());
    subtitleProperty()
        .set(TEXTS.get("summary", played, tournament.games(), Long.toString(tournament.seed())));
    showBanners(now, running);
    crossTable.show(now.table());
    games.show(now.games());
    if (!body.getChildren().contains(content)) {
      body.getChildren().setAll(content);
    }
  }

  /** Made anew only when they change, so that a busy contest takes no button from under a click. */
  private void showBanners(Shown now, boolean running) {
    String id = now.tournament().id();
    long errors = now.count(Game::judgeError);
    long left = now.count(game -> game.state() == Game.State.NOT_PLAYED);
    long outdated = running ? 0 : now.count(now::isOutdated);
    long changed = now.tournament().rejudges() == 0 ? -1 : now.count(Game::changed);
    List<Object> facts = List.of(id, errors, left, outdated, changed, running);
    if (facts.equals(bannerFacts)) {
      return;
    }
    bannerFacts = facts;
    List<Node> all = new ArrayList<>();
    if (errors + left > 0) {
      Button again =
          Buttons.plain(
              TEXTS.get("undecided.play"), () -> actions.rejudge(id, Organiser.Scope.UNDECIDED));
      again.setDisable(running);
      all.add(
          errors > 0
              ? new Banner(Tone.DANGER, TEXTS.get("undecided.errors", errors), again)
              : new Banner(Tone.NEUTRAL, TEXTS.get("undecided.stopped", left), again));
    }
    if (outdated > 0) {
      Button again =
          Buttons.plain(
              TEXTS.get("outdated.rejudge"), () -> actions.rejudge(id, Organiser.Scope.OUTDATED));
      all.add(new Banner(Tone.WARNING, TEXTS.get("outdated", outdated), again));
    }
    if (changed >= 0) {
      Button undo = Buttons.plain(TEXTS.get("undo"), () -> actions.undo(id));
      all.add(new Banner(Tone.ACCENT, TEXTS.get("rejudged", changed), undo));
    }
    banners.getChildren().setAll(all);
  }

  private Node emptyState() {
    return new Card(
        gameProblems.isEmpty()
            ? new EmptyState(
                Feather.CROSSHAIR,
                TEXTS.get("noGame"),
                TEXTS.get("noGame.hint"),
                Buttons.plain(
                    TEXTS.get("noGame.add"), () -> session.navigator().show(Navigator.PROBLEMS)))
            : new EmptyState(Feather.CROSSHAIR, TEXTS.get("none"), TEXTS.get("none.hint")));
  }

  private String name(String id) {
    return TEXTS.get(
        "name", id, session.catalogue().getValue().problem(problemIds.getOrDefault(id, "")));
  }
}
