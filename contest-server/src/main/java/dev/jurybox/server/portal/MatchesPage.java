package dev.jurybox.server.portal;

import static j2html.TagCreator.a;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h2;
import static j2html.TagCreator.table;
import static j2html.TagCreator.tbody;
import static j2html.TagCreator.td;
import static j2html.TagCreator.text;
import static j2html.TagCreator.th;
import static j2html.TagCreator.thead;
import static j2html.TagCreator.tr;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.jurybox.contest.Contest;
import dev.jurybox.contest.event.Subject;
import dev.jurybox.contest.event.Subscription;
import dev.jurybox.contest.tournament.CrossTable;
import dev.jurybox.contest.tournament.Entrant;
import dev.jurybox.contest.tournament.Game;
import dev.jurybox.contest.tournament.Tally;
import dev.jurybox.contest.tournament.Tournament;
import dev.jurybox.engine.match.Decision;
import dev.jurybox.server.access.Rule;
import dev.jurybox.server.access.Words;
import dev.jurybox.server.web.Call;
import dev.jurybox.server.web.Route;
import j2html.tags.DomContent;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A tournament's ratings and cross table, and the caller's own games in it. */
final class MatchesPage implements Page {
  static final String PATH = "/matches";

  /** The jury's own list is in the console. */
  private static final int MOST_GAMES_LISTED = 1000;

  private record Results(CrossTable table, List<Game> games, Map<String, String> names) {}

  private final Frame frame;

  /** Shared, as a whole hall asks again whenever a game ends. */
  private final LoadingCache<Subject, List<Tournament>> all;

  private final LoadingCache<String, Results> results;
  private final Subscription subscription;

  MatchesPage(Contest contest, Frame frame) {
    this.frame = frame;
    all = Caffeine.newBuilder().build(_ -> contest.tournaments().list());
    results = Caffeine.newBuilder().build(id -> read(contest, id));
    Set<Subject> followed = Set.of(Subject.TOURNAMENT, Subject.TEAM, Subject.SUBMISSION);
    subscription =
        contest
            .events()
            .follow(events -> {
              if (events.stream().anyMatch(event -> followed.contains(event.subject()))) {
                // By key, which also waits for a reading that began before the change.
                all.invalidate(Subject.TOURNAMENT);
                all.get(Subject.TOURNAMENT).forEach(each -> results.invalidate(each.id()));
              }
            });
  }

  @Override
  public List<Tab> tabs() {
    return List.of(new Tab(PATH, "matches", call -> !visible(call).isEmpty()));
  }

  @Override
  public List<Route> routes() {
    return List.of(Route.get(PATH, Rule.EVERYONE, this::show));
  }

  @Override
  public void close() {
    subscription.close();
  }

  static String scores(Decision decision) {
    return decision.scores().stream()
        .map(BigDecimal::toPlainString)
        .collect(Collectors.joining(" : "));
  }

  private static Results read(Contest contest, String id) {
    List<Entrant> entrants = contest.tournaments().entrants(id);
    List<Game> games = contest.tournaments().games(id);
    return new Results(
        CrossTable.of(entrants, games),
        games,
        entrants.stream().collect(Collectors.toMap(Entrant::teamId, Entrant::teamName)));
  }

  private List<Tournament> visible(Call call) {
    return all.get(Subject.TOURNAMENT).stream().filter(call.sight()::sees).toList();
  }

  private void show(Call call) {
    Words words = call.words();
    List<Tournament> visible = visible(call);
    Optional<Tournament> chosen =
        Stream.concat(
                visible.stream().filter(each -> each.id().equals(call.query("tournament"))),
                visible.stream())
            .findFirst();
    DomContent others =
        each(
            visible,
            each ->
                a(words.get("matches.tournament", each.id()))
                    .withHref(PATH + "?tournament=" + each.id())
                    .withClass(chosen.equals(Optional.of(each)) ? "button primary" : "button"));
    frame.show(
        call,
        words.get("matches"),
        Parts.live(
            "matches",
            Parts.heading(words.get("matches"), Parts.when(visible.size() > 1, others)),
            chosen
                .map(each -> tournament(call, each))
                .orElse(Parts.empty(words.get("matches.none")))));
  }

  private DomContent tournament(Call call, Tournament tournament) {
    Words words = call.words();
    Results now = results.get(tournament.id());
    List<Game> own =
        now.games().stream()
            .filter(game ->
                call.caller().seesAll() || game.seats().stream().anyMatch(call.caller()::isTeam))
            .limit(MOST_GAMES_LISTED)
            .toList();
    long decided = now.games().stream().filter(Game::decided).count();
    return each(
        div(
                Parts.problemLink(call, tournament.problemId()),
                Parts.badge("plain", words.get("matches.progress", decided, tournament.games())))
            .withClass("card facts"),
        crossTable(words, now.table().lines()),
        Parts.when(
            !own.isEmpty(),
            each(
                h2(words.get("matches.games")),
                Parts.grid(
                    words,
                    List.of("number", "seats", "result", ""),
                    own.stream().map(game -> row(words, game, now.names()))))));
  }

  private static DomContent crossTable(Words words, List<CrossTable.Line> lines) {
    return div(table(
            thead(
                tr(
                        th(words.get("column.rank")),
                        th(words.get("column.team")).withClass("team"),
                        th(words.get("column.elo")),
                        th(words.get("column.points")),
                        th("#"))
                    .with(
                        IntStream.rangeClosed(1, lines.size())
                            .mapToObj(at -> th(Integer.toString(at))))),
            tbody().with(IntStream.range(0, lines.size()).mapToObj(at -> row(at, lines)))))
        .withClass("card flush board cross");
  }

  private static DomContent row(int at, List<CrossTable.Line> lines) {
    CrossTable.Line line = lines.get(at);
    return tr(
            td(Integer.toString(line.rank())),
            td(line.entrant().teamName()).withClass("team"),
            td(Integer.toString(line.rating())).withClass("total"),
            td(line.total().pointsText()),
            td(Integer.toString(at + 1)).withClass("muted"))
        .with(lines.stream().map(other -> cell(line.versus(other.entrant().teamId()))))
        .withData("team", line.entrant().teamId());
  }

  private static DomContent cell(Tally tally) {
    int lead = tally.wins() - tally.losses();
    return tally.games() == 0
        ? td()
        : td(tally.pointsText())
            .withClass(lead > 0 ? "cell-solved" : lead < 0 ? "cell-failed" : "cell-even");
  }

  /** A judge error looks like a game that is still to come. */
  private static DomContent row(Words words, Game game, Map<String, String> names) {
    Decision decision =
        game.decided() && game.state() == Game.State.PLAYED ? game.decision() : null;
    return tr(
        td(game.id()),
        td(game.seats().stream().map(names::get).collect(Collectors.joining(" – "))),
        td(
            decision == null
                ? Parts.badge("plain", words.get("matches.toCome"))
                : each(
                    text(scores(decision) + " "),
                    Parts.when(
                        !decision.forfeits().isEmpty(),
                        Parts.badge("notice", words.get("game.forfeit"))))),
        td(Parts.when(
                decision != null,
                a(words.get("matches.replay")).withHref(Parts.path("matches", game.id()))))
            .withClass("end"));
  }
}
