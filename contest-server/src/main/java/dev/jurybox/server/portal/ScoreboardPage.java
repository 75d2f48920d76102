package dev.jurybox.server.portal;

import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.rawHtml;
import static j2html.TagCreator.small;
import static j2html.TagCreator.table;
import static j2html.TagCreator.tbody;
import static j2html.TagCreator.td;
import static j2html.TagCreator.text;
import static j2html.TagCreator.th;
import static j2html.TagCreator.thead;
import static j2html.TagCreator.tr;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.jurybox.contest.account.Tokens;
import dev.jurybox.contest.settings.Phase;
import dev.jurybox.contest.settings.Schedule;
import dev.jurybox.contest.standings.Board;
import dev.jurybox.contest.standings.Cell;
import dev.jurybox.contest.standings.Field;
import dev.jurybox.contest.standings.Row;
import dev.jurybox.contest.standings.Standings;
import dev.jurybox.server.access.Rule;
import dev.jurybox.server.access.Sight;
import dev.jurybox.server.access.Words;
import dev.jurybox.server.web.Call;
import dev.jurybox.server.web.Route;
import io.javalin.http.Context;
import j2html.tags.DomContent;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;

/**
 * The scoreboard. A whole hall watches it, so it is drawn at most once a second for all of them.
 */
final class ScoreboardPage implements Page {
  /** Whatever changes what may be seen is in the key, so only results can be a second old. */
  private record View(
      boolean jury, Words words, Schedule schedule, Phase phase, boolean withheld) {}

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Drawing(String html, byte[] packed, String tag) {}

  private final Frame frame;
  private final Cache<View, Drawing> drawings =
      Caffeine.newBuilder().expireAfterWrite(Duration.ofSeconds(1)).build();

  ScoreboardPage(Frame frame) {
    this.frame = frame;
  }

  @Override
  public List<Tab> tabs() {
    return List.of(Tab.of("/scoreboard", "scoreboard", Rule.EVERYONE));
  }

  @Override
  public List<Route> routes() {
    return List.of(
        Route.get("/scoreboard", Rule.EVERYONE, this::show),
        Route.get("/scoreboard/table", Rule.EVERYONE, this::sendTable));
  }

  private void show(Call call) {
    Words words = call.words();
    frame.show(
        call,
        words.get("scoreboard"),
        Parts.heading(
            words.get("scoreboard"),
            each(
                Stream.of(
                        Cell.State.FIRST, Cell.State.SOLVED, Cell.State.FAILED, Cell.State.PENDING)
                    .map(state -> Parts.badge(style(state), words.get("cell." + state))))),
        div(rawHtml(Frame.isForScript(call) ? "" : drawing(call).html())).withId("board"));
  }

  private void sendTable(Call call) {
    Drawing drawing = drawing(call);
    Context http =
        call.http().header("ETag", drawing.tag()).contentType("text/html; charset=utf-8");
    if (drawing.tag().equals(http.header("If-None-Match"))) {
      http.status(304);
    } else if (Objects.toString(http.header("Accept-Encoding"), "").contains("gzip")) {
      http.disableCompression().header("Content-Encoding", "gzip").result(drawing.packed());
    } else {
      http.result(drawing.html());
    }
  }

  private Drawing drawing(Call call) {
    Sight sight = call.sight();
    Schedule schedule = sight.settings().schedule();
    var view =
        new View(
            call.caller().seesAll(),
            call.words(),
            schedule,
            schedule.phase(sight.now()),
            sight.resultsWithheld());
    return drawings.get(
        view,
        _ -> {
          String html = draw(view, sight.standings()).render();
          var packed = new ByteArrayOutputStream();
          try (var gzip = new GZIPOutputStream(packed)) {
            gzip.write(html.getBytes(UTF_8));
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
          return new Drawing(
              html, packed.toByteArray(), '"' + Tokens.digest(List.of(packed.toByteArray())) + '"');
        });
  }

  private static DomContent draw(View view, Standings standings) {
    Words words = view.words();
    Board board = standings.board();
    if (view.withheld() || board.columns().isEmpty()) {
      return Parts.empty(words.get(view.withheld() ? "scoreboard.withheld" : "scoreboard.none"));
    }
    boolean points = board.field().forPoints();
    return each(
        Parts.when(
            standings.frozen(),
            Parts.note(
                "news",
                words.get("scoreboard.frozen", view.schedule().freezeLength().toMinutes()))),
        Parts.when(
            view.jury() && view.schedule().isFrozen(standings.at()),
            Parts.note("notice", words.get("scoreboard.jury"))),
        div(table(
                thead(
                    tr(
                        th(words.get("column.rank")),
                        th(words.get("column.team")).withClass("team"),
                        th(words.get(points ? "column.points" : "column.solved")),
                        Parts.when(board.field().hasPenalty(), th(words.get("column.penalty"))),
                        each(
                            board.columns(),
                            column ->
                                th(Parts.chip(column.problem()))
                                    .withTitle(column.problem().name())))),
                tbody().with(board.rows().stream().map(row -> row(words, row, board.field())))))
            .withClass("card flush board"));
  }

  private static DomContent row(Words words, Row row, Field field) {
    return tr(
            td(row.place()),
            td(text(row.team().name()), small(row.team().organisation())).withClass("team"),
            td(field.forPoints() ? row.points().toPlainString() : Integer.toString(row.solved()))
                .withClass("total"),
            Parts.when(field.hasPenalty(), td(Long.toString(row.penalty()))))
        .with(row.cells().stream().map(cell -> cell(words, cell)))
        .withData("team", row.team().id());
  }

  private static DomContent cell(Words words, Cell cell) {
    if (!cell.tried()) {
      return td();
    }
    int tries = cell.judged() + cell.pending();
    return td(
            text(cell.headline()),
            small(tries + " " + words.get(tries == 1 ? "cell.try" : "cell.tries")))
        .withClass(style(cell.state()));
  }

  private static String style(Cell.State state) {
    return "cell-" + state.name().toLowerCase(Locale.ROOT);
  }
}
