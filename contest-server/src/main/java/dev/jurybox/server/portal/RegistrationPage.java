package dev.jurybox.server.portal;

import static j2html.TagCreator.h1;
import static j2html.TagCreator.input;
import static j2html.TagCreator.section;

import dev.jurybox.contest.Contest;
import dev.jurybox.contest.account.Account;
import dev.jurybox.contest.team.Team;
import dev.jurybox.server.access.Doorkeeper;
import dev.jurybox.server.access.RateLimit;
import dev.jurybox.server.access.Refusal;
import dev.jurybox.server.access.Rule;
import dev.jurybox.server.access.Words;
import dev.jurybox.server.web.Call;
import dev.jurybox.server.web.Route;
import java.util.List;
import java.util.regex.Pattern;

/** Lets a team make its own account, where the director allows that. */
final class RegistrationPage implements Page {
  private static final Pattern LOGIN = Pattern.compile("[A-Za-z0-9][\\w-]{0,35}");
  private static final int SHORTEST_PASSWORD = 8;
  static final int FROM_ONE_ADDRESS = 600;
  private static final int FROM_ONE_BROWSER = 5;

  private final Contest contest;
  private final Frame frame;
  private final Doorkeeper doorkeeper;
  private final RateLimit byAddress;
  private final RateLimit byBrowser;

  RegistrationPage(Contest contest, Frame frame, Doorkeeper doorkeeper) {
    this.contest = contest;
    this.frame = frame;
    this.doorkeeper = doorkeeper;
    byAddress = new RateLimit(FROM_ONE_ADDRESS, "wait", contest.clock());
    byBrowser = new RateLimit(FROM_ONE_BROWSER, "wait", contest.clock());
  }

  @Override
  public List<Route> routes() {
    return List.of(
        Route.get("/register", Rule.EVERYONE, this::show),
        Route.post("/register", Rule.EVERYONE, this::register));
  }

  private void show(Call call) {
    requireOpen(call);
    Words words = call.words();
    frame.show(
        call,
        words.get("register"),
        section(
                h1(words.get("register")),
                Parts.post(
                    call,
                    "/register",
                    LoginPage.loginField(words),
                    Parts.field(
                        words.get("register.name"),
                        input().withName("name").isRequired().withMaxlength("100")),
                    Parts.field(
                        words.get("login.password"),
                        input()
                            .withType("password")
                            .withName("password")
                            .isRequired()
                            .attr("autocomplete", "new-password")),
                    Parts.action(words.get("register"))))
            .withClass("card door"));
  }

  private void register(Call call) {
    requireOpen(call);
    String login = call.field("username").strip();
    if (!LOGIN.matcher(login).matches()) {
      throw Refusal.worded(400, "loginForm");
    }
    if (call.field("password").length() < SHORTEST_PASSWORD) {
      throw Refusal.worded(400, "shortPassword", SHORTEST_PASSWORD);
    }
    var team = new Team(login, call.field("name"));
    byBrowser.take(call.cookies().browser() + " " + call.http().ip());
    // Before it counts against the address, which other teams may share.
    requireFree(team);
    byAddress.take(call.http().ip());
    Account account = Account.ofTeam(login, login, doorkeeper.hash(call.field("password")));
    contest
        .store()
        .change(_ -> {
          requireFree(team);
          contest.registry().add(team, "", "");
          contest.accounts().saveAll(List.of(account));
        });
    LoginPage.openSession(contest, call, account);
  }

  private void requireFree(Team team) {
    if (contest.accounts().find(team.id()).isPresent()
        || contest.teams().list().stream()
            .anyMatch(other ->
                other.id().equalsIgnoreCase(team.id())
                    || other.name().equalsIgnoreCase(team.name()))) {
      throw Refusal.worded(409, "taken");
    }
  }

  private static void requireOpen(Call call) {
    if (!call.sight().rules().selfRegistration()) {
      throw Refusal.notFound();
    }
  }
}
