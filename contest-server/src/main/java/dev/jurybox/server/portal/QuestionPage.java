package dev.jurybox.server.portal;

import static j2html.TagCreator.button;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.text;
import static j2html.TagCreator.textarea;

import dev.jurybox.contest.Contest;
import dev.jurybox.contest.audit.Audit;
import dev.jurybox.contest.clarification.Clarification;
import dev.jurybox.contest.clarification.Clarifications;
import dev.jurybox.contest.clarification.Conversation;
import dev.jurybox.server.access.Refusal;
import dev.jurybox.server.access.Rule;
import dev.jurybox.server.access.Words;
import dev.jurybox.server.web.Call;
import dev.jurybox.server.web.Route;
import j2html.tags.DomContent;
import j2html.tags.specialized.ButtonTag;
import java.util.List;

/** A judge answers one question, which is claimed meanwhile so that no other judge does too. */
record QuestionPage(Contest contest, Frame frame) implements Page {
  @Override
  public List<Route> routes() {
    return List.of(
        Route.get("/clarifications/{id}", Rule.JUDGES, this::show),
        Route.post("/clarifications/{id}/claim", Rule.JUDGES, this::claim),
        Route.post("/clarifications/{id}/reply", Rule.JUDGES, this::reply));
  }

  /** The button that leads here, for a judge. */
  static DomContent opener(Call call, Conversation conversation) {
    Clarification question = conversation.opening();
    if (question.kind() != Clarification.Kind.QUESTION || !Rule.JUDGES.admits(call.caller())) {
      return text("");
    }
    String key =
        !question.unanswered()
            ? "question.again"
            : isAnothers(conversation) ? "question.takeOver" : "question.claim";
    return Parts.post(
        call,
        Parts.path("clarifications", question.id(), "claim"),
        Parts.hidden("from", conversation.claimedBy()),
        button(call.words().get(key)));
  }

  private void show(Call call) {
    Words words = call.words();
    Conversation question = question(call);
    String home = Parts.path("clarifications", question.opening().id());
    frame.show(
        call,
        words.get("kind.QUESTION"),
        Parts.heading(words.get("kind.QUESTION")),
        Parts.live("question", ClarificationsPage.conversation(contest, call, question)),
        Parts.card(
            words.get("question.reply"),
            Parts.post(
                call,
                home + "/reply",
                Parts.hidden("seen", Integer.toString(question.replies().size())),
                div(each(
                        contest.clarifications().stockAnswers(),
                        answer -> button(answer).withType("button").withClass("stock")))
                    .withClass("actions"),
                Parts.field(
                    words.get("clarifications.text"),
                    textarea().withName("text").withRows("5").withMaxlength("10000").isAutofocus()),
                div(
                        choice(words, "team").withClass("primary"),
                        choice(words, "all"),
                        Parts.when(
                            question.opening().unanswered(),
                            each(choice(words, "dismiss"), choice(words, "release"))))
                    .withClass("actions"))));
  }

  private static ButtonTag choice(Words words, String choice) {
    return button(words.get("question." + choice)).withName("choice").withValue(choice);
  }

  /** Another's claim is taken over only by a judge who has seen it. */
  private void claim(Call call) {
    String seen = call.field("from");
    contest
        .store()
        .change(_ -> {
          Conversation question = question(call);
          if (!question.claimedBy().equals(seen)) {
            requireFree(question);
          }
          contest.clarifications().claim(question.opening().id());
        });
    Parts.goTo(call, Parts.path("clarifications", call.http().pathParam("id")));
  }

  private void reply(Call call) {
    String text = call.field("text");
    Clarifications clarifications = contest.clarifications();
    contest
        .store()
        .change(_ -> {
          Conversation question = question(call);
          requireFree(question);
          if (!call.field("seen").equals(Integer.toString(question.replies().size()))) {
            throw Refusal.worded(409, "answered");
          }
          String id = question.opening().id();
          switch (call.field("choice")) {
            case "all" -> clarifications.replyToAll(id, text);
            case "dismiss" -> clarifications.dismiss(id);
            case "release" -> clarifications.release(id);
            default -> clarifications.reply(id, text);
          }
        });
    Parts.goTo(call, ClarificationsPage.PATH);
  }

  private static boolean isAnothers(Conversation question) {
    return !question.claimedBy().isEmpty() && !question.claimedBy().equals(Audit.actor());
  }

  private static void requireFree(Conversation question) {
    if (isAnothers(question)) {
      throw Refusal.worded(409, "claimed", question.claimedBy());
    }
  }

  private static Conversation question(Call call) {
    return call.sight().conversations().stream()
        .filter(each ->
            each.opening().kind() == Clarification.Kind.QUESTION
                && each.opening().id().equals(call.http().pathParam("id")))
        .findAny()
        .orElseThrow(Refusal::notFound);
  }
}
