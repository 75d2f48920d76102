package dev.jurybox.server.portal;

import static j2html.TagCreator.a;
import static j2html.TagCreator.h1;
import static j2html.TagCreator.img;
import static j2html.TagCreator.input;
import static j2html.TagCreator.p;
import static j2html.TagCreator.section;

import dev.jurybox.contest.Contest;
import dev.jurybox.contest.account.Account;
import dev.jurybox.contest.account.Role;
import dev.jurybox.server.access.Caller;
import dev.jurybox.server.access.Doorkeeper;
import dev.jurybox.server.access.Rule;
import dev.jurybox.server.access.Words;
import dev.jurybox.server.web.Call;
import dev.jurybox.server.web.Route;
import j2html.tags.DomContent;
import java.util.List;
import java.util.regex.Pattern;

/** Logging in and out, the choice of language, and where each role starts. */
record LoginPage(Contest contest, Frame frame, Doorkeeper doorkeeper) implements Page {
  private static final Pattern OWN_PATH = Pattern.compile("/\\w[\\w./%-]*");

  @Override
  public List<Route> routes() {
    return List.of(
        Route.get("/", Rule.EVERYONE, call -> Parts.goTo(call, home(call.caller()))),
        Route.get("/login", Rule.EVERYONE, this::show),
        Route.post("/login", Rule.EVERYONE, this::logIn),
        Route.post("/logout", Rule.EVERYONE, this::logOut),
        Route.get("/language/{code}", Rule.EVERYONE, LoginPage::chooseLanguage));
  }

  static void openSession(Contest contest, Call call, Account account) {
    call.cookies()
        .setSession(contest.sessions().open(account, call.cookies().browser(), call.http().ip()));
    Parts.goTo(call, home(new Caller(account)));
  }

  static DomContent loginField(Words words) {
    return Parts.field(
        words.get("login.name"),
        input()
            .withName("username")
            .isRequired()
            .isAutofocus()
            .attr("autocomplete", "username")
            .attr("autocapitalize", "none"));
  }

  private static String home(Caller caller) {
    if (caller.account() == null) {
      return "/login";
    }
    return caller.seesAll() ? "/submissions" : caller.is(Role.RUNNER) ? "/balloons" : "/problems";
  }

  private void show(Call call) {
    Words words = call.words();
    frame.show(
        call,
        words.get("login"),
        section(
                img().withSrc("/assets/mark.svg").withAlt(""),
                h1(call.sight().settings().name()),
                p(words.get("login.hint")).withClass("muted"),
                Parts.post(
                    call,
                    "/login",
                    loginField(words),
                    Parts.field(
                        words.get("login.password"),
                        input().withType("password").withName("password").isRequired()),
                    Parts.action(words.get("login"))),
                Parts.when(
                    call.sight().rules().selfRegistration(),
                    p(a(words.get("register")).withHref("/register"))))
            .withClass("card door"));
  }

  private void logIn(Call call) {
    openSession(
        contest,
        call,
        doorkeeper.admitBrowser(
            call.field("username"),
            call.field("password"),
            call.cookies().browser(),
            call.http().ip()));
  }

  private void logOut(Call call) {
    call.cookies().session().ifPresent(contest.sessions()::close);
    call.cookies().clearSession();
    Parts.goTo(call, "/login");
  }

  private static void chooseLanguage(Call call) {
    call.cookies().setLanguage(Words.of(call.http().pathParam("code")));
    String back = call.query("back");
    Parts.goTo(call, OWN_PATH.matcher(back).matches() ? back : "/");
  }
}
