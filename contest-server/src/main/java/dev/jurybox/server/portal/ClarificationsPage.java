package dev.jurybox.server.portal;

import static j2html.TagCreator.article;
import static j2html.TagCreator.aside;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.header;
import static j2html.TagCreator.p;
import static j2html.TagCreator.small;
import static j2html.TagCreator.strong;
import static j2html.TagCreator.text;
import static j2html.TagCreator.textarea;

import dev.jurybox.contest.Contest;
import dev.jurybox.contest.account.Role;
import dev.jurybox.contest.clarification.Clarification;
import dev.jurybox.contest.clarification.Clarification.Kind;
import dev.jurybox.contest.clarification.Conversation;
import dev.jurybox.contest.team.Team;
import dev.jurybox.server.access.Desk;
import dev.jurybox.server.access.Rule;
import dev.jurybox.server.access.Words;
import dev.jurybox.server.web.Call;
import dev.jurybox.server.web.Route;
import j2html.tags.DomContent;
import java.util.List;
import java.util.Optional;

/** What was asked and said. Teams ask here, and judges announce. */
record ClarificationsPage(Contest contest, Frame frame, Desk desk, Pulse pulse) implements Page {
  static final String PATH = "/clarifications";

  @Override
  public List<Tab> tabs() {
    return List.of(Tab.of(PATH, "clarifications", ProblemsPage.READERS));
  }

  @Override
  public List<Route> routes() {
    return List.of(
        Route.get(PATH, ProblemsPage.READERS, this::show),
        Route.post(PATH, Rule.TEAMS_AND_JUDGES, this::send),
        Route.post(PATH + "/read", Rule.TEAMS, this::markRead));
  }

  static DomContent conversation(
      Contest contest, Call call, Conversation conversation, DomContent... actions) {
    Words words = call.words();
    Clarification opening = conversation.opening();
    String team =
        Optional.ofNullable(opening.teamId())
            .flatMap(contest.teams()::find)
            .map(Team::name)
            .orElse("");
    return article(
            header(
                strong(words.get("kind." + opening.kind())),
                opening.problemId() == null
                    ? text("")
                    : Parts.problemLink(call, opening.problemId()),
                small(
                    (team.isEmpty() ? "" : team + " · ")
                        + Parts.moment(opening.at(), contest.clock())),
                Parts.when(
                    opening.unanswered(),
                    Parts.badge(
                        "notice",
                        conversation.claimedBy().isEmpty()
                            ? words.get("clarifications.waiting")
                            : words.get("clarifications.claimed", conversation.claimedBy()))),
                Parts.when(
                    opening.kind() == Kind.QUESTION
                        && !opening.unanswered()
                        && conversation.replies().isEmpty(),
                    Parts.badge("plain", words.get("clarifications.closed"))),
                div(actions).withClass("actions")),
            p(opening.text()).withClass("prose"),
            each(
                conversation.replies(),
                reply ->
                    div(
                            small(
                                words.get(
                                        reply.teamId() == null
                                            ? "clarifications.toAll"
                                            : "clarifications.toOne")
                                    + " · "
                                    + Parts.moment(reply.at(), contest.clock())),
                            p(reply.text()).withClass("prose"))
                        .withClass("reply")))
        .withClass("card conversation");
  }

  private void show(Call call) {
    Words words = call.words();
    boolean team = call.caller().is(Role.TEAM);
    List<Conversation> all = call.sight().conversations();
    String key = team ? "clarifications.ask" : "clarifications.announce";
    frame.show(
        call,
        words.get("clarifications"),
        Parts.heading(words.get("clarifications")),
        div(
                Parts.live(
                    "conversations",
                    all.isEmpty()
                        ? Parts.empty(words.get("clarifications.none"))
                        : each(
                            all,
                            each ->
                                conversation(
                                    contest, call, each, QuestionPage.opener(call, each)))),
                aside(
                    Parts.when(
                        Rule.TEAMS_AND_JUDGES.admits(call.caller()),
                        Parts.card(
                            words.get(key),
                            Parts.post(
                                call,
                                PATH,
                                Parts.problemChoice(call, words.get("clarifications.general")),
                                Parts.field(
                                    words.get("clarifications.text"),
                                    textarea()
                                        .withName("text")
                                        .withRows("6")
                                        .isRequired()
                                        .withMaxlength("10000")),
                                Parts.action(words.get("clarifications.send")))))))
            .withClass("columns"));
  }

  private void send(Call call) {
    String problemId = call.field("problem").isEmpty() ? null : call.field("problem");
    if (call.caller().is(Role.TEAM)) {
      desk.ask(call.caller(), problemId, call.field("text"));
    } else {
      contest.announcements().announce(problemId, call.field("text"));
    }
    Parts.goTo(call, PATH);
  }

  /** Up to the last that the page showed, so one that has come since stays unread. */
  private void markRead(Call call) {
    String team = call.caller().requireTeam();
    String last = call.field("last");
    if (contest.readingMarks().unread(team, Frame.told(call.sight())).stream()
        .anyMatch(each -> each.id().equals(last))) {
      contest.readingMarks().readUpTo(team, last);
      pulse.changedFor(team);
    }
    Parts.goTo(call, PATH);
  }
}
