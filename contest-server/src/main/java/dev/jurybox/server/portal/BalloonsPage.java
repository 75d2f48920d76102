package dev.jurybox.server.portal;

import static j2html.TagCreator.button;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h2;
import static j2html.TagCreator.small;
import static j2html.TagCreator.strong;

import dev.jurybox.contest.Contest;
import dev.jurybox.contest.account.Role;
import dev.jurybox.contest.balloon.Balloon;
import dev.jurybox.contest.problem.ContestProblem;
import dev.jurybox.contest.team.Team;
import dev.jurybox.server.access.Refusal;
import dev.jurybox.server.access.Rule;
import dev.jurybox.server.access.Words;
import dev.jurybox.server.web.Call;
import dev.jurybox.server.web.Route;
import j2html.tags.DomContent;
import java.util.List;

/** The runners' list, made for a phone. */
record BalloonsPage(Contest contest, Frame frame) implements Page {
  private static final Rule RUNNERS = Rule.only(Role.RUNNER, Role.JUDGE, Role.DIRECTOR);
  private static final int DELIVERED_SHOWN = 30;

  @Override
  public List<Tab> tabs() {
    return List.of(Tab.of("/balloons", "balloons", RUNNERS));
  }

  @Override
  public List<Route> routes() {
    return List.of(
        Route.get("/balloons", RUNNERS, this::show), Route.post("/balloons", RUNNERS, this::mark));
  }

  private void show(Call call) {
    Words words = call.words();
    List<Balloon> all = call.sight().resultsWithheld() ? List.of() : contest.balloons().list();
    List<Balloon> due =
        all.stream().filter(each -> each.state() != Balloon.State.DELIVERED).toList();
    List<Balloon> delivered =
        all.subList(due.size(), all.size()).reversed().stream().limit(DELIVERED_SHOWN).toList();
    frame.show(
        call,
        words.get("balloons"),
        Parts.heading(words.get("balloons")),
        Parts.live(
            "balloons",
            due.isEmpty()
                ? Parts.empty(words.get("balloons.none"))
                : each(due, each -> balloon(call, each)),
            Parts.when(!delivered.isEmpty(), h2(words.get("balloons.delivered"))),
            each(delivered, each -> balloon(call, each))));
  }

  private static DomContent balloon(Call call, Balloon balloon) {
    Words words = call.words();
    Team team = balloon.team();
    boolean deliver = balloon.state() == Balloon.State.TO_DELIVER;
    return div(
            Parts.chip(balloon.problem()),
            div(
                strong(
                    team.seat().isEmpty() ? team.name() : words.get("balloons.seat", team.seat())),
                small(team.seat().isEmpty() ? team.organisation() : team.name()),
                Parts.when(balloon.first(), Parts.badge("cell-first", words.get("cell.FIRST"))),
                Parts.when(
                    balloon.state() == Balloon.State.TO_TAKE_BACK,
                    Parts.badge("wa", words.get("balloons.takeBack")))),
            Parts.post(
                call,
                "/balloons",
                Parts.hidden("team", team.id()),
                Parts.hidden("problem", balloon.problem().id()),
                Parts.hidden("there", Boolean.toString(deliver)),
                button(words.get("balloons." + balloon.state()))
                    .withCondClass(deliver, "primary")
                    .withData("stay", "")))
        .withClass("card balloon");
  }

  /** It says where the balloon is now, so a second tap changes nothing. */
  private void mark(Call call) {
    Team team = contest.teams().find(call.field("team")).orElseThrow(Refusal::notFound);
    ContestProblem problem =
        contest.problems().find(call.field("problem")).orElseThrow(Refusal::notFound);
    var balloon = new Balloon(team, problem, Balloon.State.TO_DELIVER, null, false);
    if (Boolean.parseBoolean(call.field("there"))) {
      contest.balloons().markDelivered(balloon);
    } else {
      contest.balloons().markAbsent(balloon);
    }
    Parts.goTo(call, "/balloons");
  }
}
