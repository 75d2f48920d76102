package dev.jurybox.server.portal;

import dev.jurybox.contest.Contest;
import dev.jurybox.contest.replay.Renderers;
import dev.jurybox.server.access.Desk;
import dev.jurybox.server.access.Doorkeeper;
import dev.jurybox.server.access.Refusal;
import dev.jurybox.server.web.Call;
import dev.jurybox.server.web.Route;
import dev.jurybox.server.web.RouteGroup;
import io.javalin.http.HandlerType;
import java.util.List;

/** The portal: every page, one a line, in the order of their tabs. */
public final class Portal implements RouteGroup {
  private final List<Page> pages;
  private final Frame frame;

  public Portal(Contest contest, Doorkeeper doorkeeper, Desk desk, Renderers renderers) {
    var pulse = new Pulse(contest);
    frame = new Frame(contest, pulse, this::tabs);
    var submitting = new SubmitPage(contest, frame, desk);
    pages =
        List.of(
            pulse,
            new LoginPage(contest, frame, doorkeeper),
            new RegistrationPage(contest, frame, doorkeeper),
            new ProblemsPage(contest, frame),
            new StatementPage(contest, frame),
            submitting,
            new UploadPage(frame, submitting),
            new SubmissionsPage(contest, frame),
            new SubmissionPage(contest, frame),
            new ProgressPage(contest, frame),
            new ScoreboardPage(frame),
            new MatchesPage(contest, frame),
            new ReplayPage(contest, frame, renderers),
            new ClarificationsPage(contest, frame, desk, pulse),
            new QuestionPage(contest, frame),
            new BalloonsPage(contest, frame),
            new PrintPage(contest, frame),
            new LanguagesPage(contest, frame),
            // Last, as it answers every path that is left.
            new Assets());
  }

  @Override
  public Proof proof() {
    return Proof.SESSION;
  }

  @Override
  public List<Route> routes() {
    return pages.stream().flatMap(page -> page.routes().stream()).toList();
  }

  /** The script shows a form's refusal beside the form, which keeps what was typed. */
  @Override
  public void explain(Call call, Refusal refusal) {
    String reason = refusal.reason(call.words());
    if (Frame.isForScript(call)) {
      call.http().contentType("text/plain; charset=utf-8").result(reason);
    } else if (refusal.status() == 401 && call.http().method().equals(HandlerType.GET)) {
      call.http().redirect("/login");
    } else {
      frame.show(call, call.words().get("refusal"), Parts.empty(reason));
    }
  }

  @Override
  public void close() {
    pages.forEach(Page::close);
  }

  private List<Page.Tab> tabs() {
    return pages.stream().flatMap(page -> page.tabs().stream()).toList();
  }
}
