package dev.jurybox.contest.clarification;

import dev.jurybox.contest.alert.AlertKind;
import dev.jurybox.contest.alert.Alerts;
import dev.jurybox.contest.audit.Audit;
import dev.jurybox.contest.clarification.Clarification.Kind;
import dev.jurybox.contest.event.Subject;
import dev.jurybox.contest.problem.Problems;
import dev.jurybox.contest.store.Change;
import dev.jurybox.contest.store.Store;
import dev.jurybox.contest.team.Teams;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Teams' questions and the jury's replies. A null problem makes a general question. */
public final class Clarifications {
  private final Store store;
  private final Messages messages;
  private final Alerts alerts;
  private final Audit audit;

  public Clarifications(Store store, Teams teams, Problems problems, Alerts alerts, Audit audit) {
    this.store = store;
    this.messages = new Messages(store, teams, problems);
    this.alerts = alerts;
    this.audit = audit;
  }

  /** Everything asked and said, with what waits for the jury first. */
  public List<Conversation> conversations() {
    List<Clarification> all = messages.where("TRUE");
    Map<String, List<Clarification>> replies =
        all.stream()
            .filter(each -> each.kind() == Kind.REPLY)
            .collect(Collectors.groupingBy(each -> Objects.requireNonNull(each.replyTo())));
    Map<String, String> claims = claims();
    return all.stream()
        .filter(each -> each.kind() != Kind.REPLY)
        .map(each ->
            new Conversation(
                each,
                replies.getOrDefault(each.id(), List.of()),
                claims.getOrDefault(each.id(), "")))
        .sorted(Conversation.BY_URGENCY)
        .toList();
  }

  /** Returns the question's id. */
  public String ask(String teamId, @Nullable String problemId, String text) {
    return store.changeAndGet(_ -> {
      String id = messages.add(Kind.QUESTION, teamId, problemId, null, text);
      // Having seen the earlier questions is no reason to miss this one.
      alerts
          .find(AlertKind.UNANSWERED_QUESTIONS, "")
          .filter(alert -> !alert.needsAttention())
          .ifPresent(seen -> alerts.clear(seen.kind(), seen.item()));
      updateAlert();
      return id;
    });
  }

  /** As the jury, for a team that asked in person. Returns the question's id. */
  public String enter(String teamId, @Nullable String problemId, String text) {
    return store.changeAndGet(_ -> {
      String id = ask(teamId, problemId, text);
      audit.record(
          Subject.CLARIFICATION, id, "Entered question %s for team %s".formatted(id, teamId), "");
      return id;
    });
  }

  /** Tells the other judges that the acting one will answer. It takes over another's claim. */
  public void claim(String questionId) {
    store.change(change -> {
      if (messages.named(Kind.QUESTION, questionId).unanswered()) {
        change.sql().execute("REPLACE INTO claims VALUES (?, ?)", questionId, Audit.actor());
        change.changed(Subject.CLARIFICATION, questionId);
      }
    });
  }

  public void release(String questionId) {
    store.change(change -> {
      if (change.sql().execute("DELETE FROM claims WHERE question_id = ?", questionId) > 0) {
        change.changed(Subject.CLARIFICATION, questionId);
      }
    });
  }

  /** To the team that asked. */
  public void reply(String questionId, String text) {
    answer(questionId, text, false);
  }

  public void replyToAll(String questionId, String text) {
    answer(questionId, text, true);
  }

  /** Closes a question that needs no reply, such as one that was answered in person. */
  public void dismiss(String questionId) {
    store.change(change -> {
      if (messages.named(Kind.QUESTION, questionId).unanswered()) {
        close(change, questionId, "Closed question %s with no reply".formatted(questionId));
      }
    });
  }

  /** Says how many questions wait, if any. */
  public Optional<String> unanswered() {
    int count = messages.where("unanswered").size();
    return count == 0
        ? Optional.empty()
        : Optional.of(
            "%d %s unanswered; reply, or close with no reply"
                .formatted(count, count == 1 ? "question is" : "questions are"));
  }

  public List<String> stockAnswers() {
    return store.read(sql ->
        sql.select("SELECT text FROM stock_answers ORDER BY ordinal").mapTo(String.class).list());
  }

  public void setStockAnswers(List<String> answers) {
    store.change(change -> {
      change.sql().execute("DELETE FROM stock_answers");
      answers.stream()
          .filter(answer -> !answer.isBlank())
          .map(Messages::checked)
          .distinct()
          .forEach(
              text -> change.sql().execute("INSERT INTO stock_answers (text) VALUES (?)", text));
      change.changed(Subject.STOCK_ANSWERS, "");
      audit.record(Subject.STOCK_ANSWERS, "", "Changed the stock answers", "");
    });
  }

  private void answer(String questionId, String text, boolean toAll) {
    store.change(change -> {
      Clarification question = messages.named(Kind.QUESTION, questionId);
      messages.add(
          Kind.REPLY, toAll ? null : question.teamId(), question.problemId(), questionId, text);
      String audience = toAll ? "all teams" : "team " + question.teamId();
      close(change, questionId, "Answered question %s to %s".formatted(questionId, audience));
    });
  }

  private Map<String, String> claims() {
    return store.read(sql ->
        sql.select("SELECT * FROM claims")
            .collectRows(
                Collectors.toMap(
                    row -> row.getColumn(1, String.class), row -> row.getColumn(2, String.class))));
  }

  private void close(Change change, String questionId, String action) {
    release(questionId);
    change.sql().execute("UPDATE clarifications SET unanswered = 0 WHERE id = ?", questionId);
    change.changed(Subject.CLARIFICATION, questionId);
    audit.record(Subject.CLARIFICATION, questionId, action, "");
    updateAlert();
  }

  private void updateAlert() {
    int count = messages.where("unanswered").size();
    alerts.raiseOnly(
        AlertKind.UNANSWERED_QUESTIONS, count == 0 ? Map.of() : Map.of("", List.of(count)));
  }
}
