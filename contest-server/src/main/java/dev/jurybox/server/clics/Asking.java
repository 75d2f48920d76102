package dev.jurybox.server.clics;

import dev.jurybox.contest.Contest;
import dev.jurybox.contest.account.Role;
import dev.jurybox.contest.clarification.Clarification;
import dev.jurybox.contest.clarification.Conversation;
import dev.jurybox.contest.publication.Endpoint;
import dev.jurybox.server.access.Desk;
import dev.jurybox.server.access.Refusal;
import dev.jurybox.server.web.Call;
import dev.jurybox.server.web.JsonFields;
import org.jspecify.annotations.Nullable;

/** Takes a team's question, or what a judge says. */
final class Asking {
  private final Contest contest;
  private final Desk desk;
  private final Reading reading;

  Asking(Contest contest, Desk desk, Reading reading) {
    this.contest = contest;
    this.desk = desk;
    this.reading = reading;
  }

  void take(Call call) {
    var body = JsonFields.parse(call.http().bodyAsBytes());
    body.forbid("the server sets it", "id");
    String text = body.text("text");
    String problemId =
        body.optionalText("problem_id").map(id -> Ids.problem(call, id)).orElse(null);
    String id =
        call.caller().is(Role.TEAM)
            ? fromTeam(call, body, problemId, text)
            : fromJudge(call, body, problemId, text);
    Replies.created(call, id, reading.find(call, Endpoint.CLARIFICATIONS, id).orElseThrow());
  }

  /** A team's follow-up is a new question. */
  private String fromTeam(Call call, JsonFields body, @Nullable String problemId, String text) {
    body.forbid(
        "a team only asks the jury, and the server sets the time",
        "to_team_id",
        "time",
        "contest_time");
    if (!call.caller()
        .isTeam(Ids.sender(contest, call, body.optionalText("from_team_id")).orElse(null))) {
      throw new Refusal(403, "from_team_id must be your own team's");
    }
    if (body.optionalText("reply_to_id")
        .filter(id -> reading.find(call, Endpoint.CLARIFICATIONS, id).isEmpty())
        .isPresent()) {
      throw body.wrong("reply_to_id", "is not the id of a clarification");
    }
    return desk.ask(call.caller(), problemId, text);
  }

  private String fromJudge(Call call, JsonFields body, @Nullable String problemId, String text) {
    if (body.has("from_team_id")) {
      body.forbid("a team's question goes to the jury", "to_team_id");
      return contest
          .clarifications()
          .enter(Ids.team(contest, call, body.text("from_team_id")), problemId, text);
    }
    String to = body.optionalText("to_team_id").map(id -> Ids.team(contest, call, id)).orElse(null);
    if (body.has("reply_to_id")) {
      return contest.store().changeAndGet(_ -> reply(body, to, text));
    }
    return to == null
        ? contest.announcements().announce(problemId, text)
        : contest.announcements().tell(to, problemId, text);
  }

  private String reply(JsonFields body, @Nullable String to, String text) {
    Clarification question = conversation(body).opening();
    if (to == null) {
      contest.clarifications().replyToAll(question.id(), text);
    } else if (to.equals(question.teamId())) {
      contest.clarifications().reply(question.id(), text);
    } else {
      throw body.wrong("to_team_id", "must be the team that asked, or null for all teams");
    }
    return conversation(body).replies().getLast().id();
  }

  private Conversation conversation(JsonFields body) {
    String id = body.text("reply_to_id");
    return contest.clarifications().conversations().stream()
        .filter(each -> each.opening().id().equals(id))
        .findAny()
        .orElseThrow(() -> body.wrong("reply_to_id", "is not the id of a question"));
  }
}
