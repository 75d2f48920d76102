package dev.jurybox.server.portal;

import static j2html.TagCreator.a;
import static j2html.TagCreator.aside;
import static j2html.TagCreator.body;
import static j2html.TagCreator.button;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.head;
import static j2html.TagCreator.header;
import static j2html.TagCreator.html;
import static j2html.TagCreator.img;
import static j2html.TagCreator.link;
import static j2html.TagCreator.main;
import static j2html.TagCreator.meta;
import static j2html.TagCreator.nav;
import static j2html.TagCreator.p;
import static j2html.TagCreator.small;
import static j2html.TagCreator.span;
import static j2html.TagCreator.strong;
import static j2html.TagCreator.text;
import static j2html.TagCreator.title;

import dev.jurybox.contest.Contest;
import dev.jurybox.contest.account.Account;
import dev.jurybox.contest.clarification.Clarification;
import dev.jurybox.contest.clarification.Conversation;
import dev.jurybox.contest.store.Json;
import dev.jurybox.contest.team.Team;
import dev.jurybox.server.access.Sight;
import dev.jurybox.server.access.Words;
import dev.jurybox.server.web.Call;
import j2html.tags.DomContent;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What is around every page: the bar with its tabs and clock, and the unread announcements. */
final class Frame {
  private final Contest contest;
  private final Pulse pulse;
  private final Supplier<List<Page.Tab>> tabs;

  Frame(Contest contest, Pulse pulse, Supplier<List<Page.Tab>> tabs) {
    this.contest = contest;
    this.pulse = pulse;
    this.tabs = tabs;
  }

  static boolean isForScript(Call call) {
    return call.http().header("X-Portal") != null;
  }

  void show(Call call, String title, DomContent... content) {
    Words words = call.words();
    String name = call.sight().settings().name();
    var page =
        html(
                head(
                    meta().withCharset("utf-8"),
                    meta().withName("viewport").withContent("width=device-width, initial-scale=1"),
                    title(title + " · " + name),
                    link().withRel("icon").withHref("/assets/mark.svg"),
                    Assets.sheet("portal.css"),
                    Assets.code("portal.js")),
                body(
                        header(
                            a(img().withSrc("/assets/mark.svg").withAlt(""), span(name))
                                .withHref("/")
                                .withClass("brand"),
                            Parts.live("tabs", nav().with(links(call))),
                            div(span().withId("countdown"), small().withId("wall-clock"))
                                .withClass("clock"),
                            who(call)),
                        p(words.get("offline"))
                            .withId("offline")
                            .withClass("note bad")
                            .attr("role", "alert")
                            .isHidden(),
                        aside(Parts.live("unread", unread(call))).attr("aria-live", "polite"),
                        main(content))
                    .withData("team", call.caller().teamId().orElse(""))
                    .withData("unsent", words.get("unsent"))
                    .withData("resending", words.get("resending"))
                    .withData("pulse", Json.write(pulse.beat(call, Pulse.UNKNOWN))))
            .withLang(words.code());
    call.http().contentType("text/html; charset=utf-8").result("<!DOCTYPE html>" + page.render());
  }

  /** What the jury has told this team, in the order in which the team could first read it. */
  static List<Clarification> told(Sight sight) {
    return sight.conversations().stream()
        .flatMap(each -> Stream.concat(Stream.of(each.opening()), each.replies().stream()))
        .filter(each -> each.kind() != Clarification.Kind.QUESTION)
        .sorted(
            Comparator.comparing((Clarification each) -> readableFrom(each, sight))
                .thenComparingInt(each -> each.id().length())
                .thenComparing(Clarification::id))
        .toList();
  }

  /** What is said of a problem waits for the start. */
  private static Instant readableFrom(Clarification said, Sight sight) {
    Instant start = sight.settings().start();
    return said.problemId() != null && start != null && said.at().isBefore(start)
        ? start
        : said.at();
  }

  private Stream<DomContent> links(Call call) {
    String here = call.http().path() + "/";
    return tabs.get().stream()
        .filter(tab -> tab.shown().test(call))
        .map(tab ->
            a(text(call.words().get(tab.key())), waiting(call, tab))
                .withHref(tab.path())
                .condAttr(here.startsWith(tab.path() + "/"), "aria-current", "page"));
  }

  private static DomContent waiting(Call call, Page.Tab tab) {
    long count =
        tab.path().equals(ClarificationsPage.PATH) && call.caller().seesAll()
            ? call.sight().conversations().stream()
                .filter(each -> each.opening().unanswered())
                .count()
            : 0;
    return Parts.when(count > 0, Parts.badge("count", Long.toString(count)));
  }

  private DomContent who(Call call) {
    Words other = call.words() == Words.ENGLISH ? Words.CHINESE : Words.ENGLISH;
    var language =
        a(other.get("language"))
            .withLang(other.code())
            .withHref("/language/" + other.code() + "?back=" + Parts.encoded(call.http().path()));
    Account account = call.caller().account();
    if (account == null) {
      return div(language, a(call.words().get("login")).withHref("/login")).withClass("who");
    }
    String name =
        call.caller()
            .teamId()
            .flatMap(contest.teams()::find)
            .map(Team::name)
            .orElse(account.username());
    return div(
            strong(name).withTitle(name),
            language,
            Parts.post(call, "/logout", button(call.words().get("logout"))))
        .withClass("who");
  }

  private static String asked(Call call, Clarification reply) {
    return call.sight().conversations().stream()
        .map(Conversation::opening)
        .filter(question -> question.id().equals(reply.replyTo()))
        .map(Clarification::text)
        .findAny()
        .orElse("");
  }

  private DomContent unread(Call call) {
    List<Clarification> unread =
        call.caller()
            .teamId()
            .map(team -> contest.readingMarks().unread(team, told(call.sight())))
            .orElse(List.of());
    if (unread.isEmpty()) {
      return text("");
    }
    Words words = call.words();
    return div(
            div(
                each(
                    unread.reversed(),
                    each ->
                        div(
                            strong(words.get("kind." + each.kind())),
                            each.problemId() == null
                                ? text("")
                                : Parts.problemLink(call, each.problemId()),
                            small(Parts.moment(each.at(), contest.clock())),
                            Parts.when(
                                each.replyTo() != null,
                                p(asked(call, each)).withClass("prose muted")),
                            p(each.text()).withClass("prose")))),
            Parts.post(
                call,
                "/clarifications/read",
                Parts.hidden("last", unread.getLast().id()),
                button(words.get("unread.read")).withData("stay", "")))
        .withClass("unread");
  }
}
