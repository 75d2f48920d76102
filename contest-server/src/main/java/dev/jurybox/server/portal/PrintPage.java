package dev.jurybox.server.portal;

import static j2html.TagCreator.div;
import static j2html.TagCreator.input;
import static j2html.TagCreator.section;
import static j2html.TagCreator.small;
import static j2html.TagCreator.td;
import static j2html.TagCreator.textarea;
import static j2html.TagCreator.tr;

import dev.jurybox.contest.Contest;
import dev.jurybox.contest.account.Role;
import dev.jurybox.contest.printing.PrintJob;
import dev.jurybox.contest.printing.Printout;
import dev.jurybox.contest.submission.SourceFile;
import dev.jurybox.engine.language.SourceText;
import dev.jurybox.server.access.RateLimit;
import dev.jurybox.server.access.Refusal;
import dev.jurybox.server.access.Rule;
import dev.jurybox.server.access.Words;
import dev.jurybox.server.web.Call;
import dev.jurybox.server.web.Route;
import java.util.List;
import java.util.Optional;

/** Takes a team's text for the hall's printer. */
final class PrintPage implements Page {
  private static final int JOBS_A_MINUTE = 3;

  private final Contest contest;
  private final Frame frame;
  private final RateLimit rate;

  PrintPage(Contest contest, Frame frame) {
    this.contest = contest;
    this.frame = frame;
    rate = new RateLimit(JOBS_A_MINUTE, "wait", contest.clock());
  }

  @Override
  public List<Tab> tabs() {
    return List.of(new Tab("/print", "print", call -> call.caller().is(Role.TEAM) && isOn(call)));
  }

  @Override
  public List<Route> routes() {
    return List.of(
        Route.get("/print", Rule.TEAMS, this::show), Route.post("/print", Rule.TEAMS, this::take));
  }

  private void show(Call call) {
    requireOn(call);
    Words words = call.words();
    List<PrintJob> jobs = contest.printJobs().ofTeam(call.caller().requireTeam());
    frame.show(
        call,
        words.get("print"),
        Parts.heading(words.get("print")),
        section(
                Parts.upload(
                    call,
                    "/print",
                    Parts.field(
                        words.get("submit.file"), input().withType("file").withName("file")),
                    Parts.field(
                        words.get("print.text"),
                        textarea().withName("text").withRows("10").withClass("mono")),
                    div(
                            Parts.action(words.get("print")),
                            small(words.get("print.hint", call.sight().rules().pageCap())))
                        .withClass("actions")))
            .withClass("card"),
        Parts.live(
            "jobs",
            Parts.when(
                !jobs.isEmpty(),
                Parts.grid(
                    words,
                    List.of("time", "file", "pages", ""),
                    jobs.stream()
                        .map(job ->
                            tr(
                                td(Parts.moment(job.sentAt(), contest.clock())),
                                td(job.name()),
                                td(Integer.toString(job.pages())),
                                td(
                                    job.printed()
                                        ? Parts.badge("ac", words.get("print.printed"))
                                        : Parts.badge("pending", words.get("print.waiting")))))))));
  }

  private void take(Call call) {
    requireOn(call);
    Optional<SourceFile> file = SubmitPage.uploads(call).stream().findFirst();
    var printout =
        new Printout(
            file.map(each -> SourceText.decode(each.content())).orElse(call.field("text")));
    int pages = printout.pages().size();
    if (pages == 0) {
      throw Refusal.worded(400, "noText");
    } else if (printout.text().indexOf('\0') >= 0 || printout.text().startsWith("%PDF")) {
      throw Refusal.worded(400, "notText");
    } else if (pages > call.sight().rules().pageCap()) {
      throw Refusal.worded(413, "pages", pages, call.sight().rules().pageCap());
    }
    String team = call.caller().requireTeam();
    rate.take(team);
    contest.printJobs().add(team, file.map(SourceFile::name).orElse("text"), printout);
    Parts.goTo(call, "/print");
  }

  private static boolean isOn(Call call) {
    return !call.sight().rules().printer().isEmpty();
  }

  private static void requireOn(Call call) {
    if (!isOn(call)) {
      throw Refusal.notFound();
    }
  }
}
