package dev.jurybox.server.portal;

import dev.jurybox.contest.Contest;
import dev.jurybox.server.access.Desk;
import dev.jurybox.server.access.Doorkeeper;
import dev.jurybox.server.access.Rule;
import dev.jurybox.server.web.Route;
import dev.jurybox.server.web.RouteGroup;
import java.util.List;
import java.util.Map;

/** The pages, in the order of their tabs. */
public final class Portal implements RouteGroup {
  public Portal(Contest contest, Doorkeeper doorkeeper, Desk desk) {}

  @Override
  public Proof proof() {
    return Proof.SESSION;
  }

  @Override
  public List<Route> routes() {
    return List.of(
        Route.get(
            "/pulse",
            Rule.EVERYONE,
            call -> call.http().json(Map.of("now", call.sight().now().toEpochMilli()))));
  }
}
