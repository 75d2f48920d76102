package dev.jurybox.server.clics;

import dev.jurybox.contest.Contest;
import dev.jurybox.contest.clics.ClicsId;
import dev.jurybox.contest.publication.Endpoint;
import dev.jurybox.server.access.Desk;
import dev.jurybox.server.access.Refusal;
import dev.jurybox.server.access.Rule;
import dev.jurybox.server.web.Call;
import dev.jurybox.server.web.Route;
import dev.jurybox.server.web.RouteGroup;
import java.util.List;

/** The routes of the Contest API. A caller with no password is told what the public is. */
public final class ClicsApi implements RouteGroup {
  private static final String CONTEST = "/api/contests/{contest}";

  private final Contest contest;
  private final Reading reading;
  private final EventFeeds feeds;
  private final Submitting submitting;
  private final Asking asking;

  public ClicsApi(Contest contest, Desk desk) {
    this.contest = contest;
    reading = new Reading(contest);
    feeds = new EventFeeds(contest);
    submitting = new Submitting(contest, desk);
    asking = new Asking(contest, desk, reading);
  }

  @Override
  public List<Route> routes() {
    return List.of(
        Route.get("/api", Rule.EVERYONE, call -> Replies.json(call, About.api())),
        Route.get(
            "/api/contests", Rule.EVERYONE, call -> reading.collection(call, Endpoint.CONTEST)),
        get("", Rule.EVERYONE, call -> reading.object(call, Endpoint.CONTEST, "")),
        get("/access", Rule.EVERYONE, call -> Replies.json(call, About.access(call.caller()))),
        get("/account", Rule.EVERYONE, call -> Replies.json(call, About.account(call.caller()))),
        get("/state", Rule.EVERYONE, call -> reading.object(call, Endpoint.STATE, "")),
        get("/scoreboard", Rule.EVERYONE, reading::scoreboard),
        get("/event-feed", Rule.EVERYONE, call -> feeds.serve(call, reading.publication(call))),
        get("/submissions/{id}/files", Rule.ACCOUNTS, reading::sources),
        get("/{type}", Rule.EVERYONE, call -> reading.collection(call, collection(call))),
        get(
            "/{type}/{id}",
            Rule.EVERYONE,
            call -> reading.object(call, collection(call), call.http().pathParam("id"))),
        post("/submissions", submitting::take).takingUploads(),
        post("/clarifications", asking::take),
        // Where DOMjudge's client tells a team to look for its verdict.
        Route.get(
            "/team/submission/{id}",
            Rule.EVERYONE,
            call ->
                call.http().redirect("/submissions/" + ClicsId.of(call.http().pathParam("id")))),
        Route.get(
            "/api/<rest>",
            Rule.EVERYONE,
            _ -> {
              throw Refusal.notFound();
            }));
  }

  @Override
  public void close() {
    feeds.close();
  }

  private Route get(String path, Rule rule, Route.Action action) {
    return Route.get(CONTEST + path, rule, inContest(action));
  }

  private Route post(String path, Route.Action action) {
    return Route.post(CONTEST + path, Rule.TEAMS_AND_JUDGES, inContest(action));
  }

  private Route.Action inContest(Route.Action action) {
    return call -> {
      String id = ClicsId.of(contest.settings().get().id());
      if (!call.http().pathParam("contest").equals(id)) {
        throw new Refusal(404, "there is no such contest; the id of this server's is " + id);
      }
      action.handle(call);
    };
  }

  private static Endpoint collection(Call call) {
    return Endpoint.ofType(call.http().pathParam("type"))
        .filter(endpoint -> !endpoint.isSingle())
        .orElseThrow(Refusal::notFound);
  }
}
