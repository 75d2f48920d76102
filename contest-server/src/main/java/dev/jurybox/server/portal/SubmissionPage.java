package dev.jurybox.server.portal;

import static j2html.TagCreator.a;
import static j2html.TagCreator.code;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h2;
import static j2html.TagCreator.pre;
import static j2html.TagCreator.section;
import static j2html.TagCreator.small;
import static j2html.TagCreator.td;
import static j2html.TagCreator.text;
import static j2html.TagCreator.tr;

import dev.jurybox.contest.Contest;
import dev.jurybox.contest.judgement.JudgementRecord;
import dev.jurybox.contest.submission.Status;
import dev.jurybox.contest.submission.SubmissionDetail;
import dev.jurybox.contest.submission.SubmissionRow;
import dev.jurybox.engine.Size;
import dev.jurybox.engine.files.FileNames;
import dev.jurybox.engine.judge.Judgement;
import dev.jurybox.engine.judge.TestResult;
import dev.jurybox.engine.language.Language;
import dev.jurybox.engine.language.Languages;
import dev.jurybox.engine.language.SourceText;
import dev.jurybox.server.access.Disclosure;
import dev.jurybox.server.access.Refusal;
import dev.jurybox.server.access.Rule;
import dev.jurybox.server.access.Words;
import dev.jurybox.server.web.Call;
import dev.jurybox.server.web.Route;
import j2html.tags.DomContent;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/** One submission: its receipt, its result as far as the caller may know it, and its source. */
record SubmissionPage(Contest contest, Frame frame) implements Page {
  private static final Size LONGEST_SHOWN = Size.ofKib(256);
  private static final int MOST_FILES_SHOWN = 10;

  @Override
  public List<Route> routes() {
    return List.of(
        Route.get("/submissions/{id}", ProblemsPage.READERS, this::show),
        Route.get("/submissions/{id}/files/<name>", ProblemsPage.READERS, this::download),
        Route.post("/submissions/{id}/confirm", Rule.JUDGES, this::confirm));
  }

  private void show(Call call) {
    Words words = call.words();
    SubmissionDetail detail = visible(call);
    SubmissionRow row = detail.row();
    String title = words.get("submission", row.id());
    String at = Parts.moment(row.submittedAt(), contest.clock());
    boolean late = call.sight().settings().schedule().hasEnded(row.submittedAt());
    frame.show(
        call,
        title,
        Parts.heading(
            title,
            call.sight()
                .problem(row.problemId())
                .map(problem -> SubmitPage.link(call, problem, "button"))
                .orElse(text(""))),
        Parts.when(
            late || call.http().queryParamMap().containsKey("receipt"),
            Parts.note(
                late ? "notice" : "news",
                words.get(late ? "submission.late" : "submission.receipt", row.id(), at))),
        Parts.live(
            "result",
            div(
                    fact(words.get("column.problem"), Parts.problemLink(call, row.problemId())),
                    fact(words.get("column.team"), text(Objects.toString(row.teamName(), "–"))),
                    fact(
                        words.get("column.language"),
                        text(
                            contest
                                .languages()
                                .get()
                                .withStandIns()
                                .find(row.languageId())
                                .map(Language::name)
                                .orElse(row.languageId()))),
                    fact(words.get("column.time"), text(at)),
                    fact(words.get("column.result"), Parts.result(call, row)),
                    confirmation(call, row))
                .withClass("card facts"),
            findings(call, detail)),
        Parts.when(!Frame.isForScript(call), sources(call, detail)),
        Assets.editor());
  }

  private static DomContent fact(String name, DomContent value) {
    return div(small(name), div(value));
  }

  private static DomContent confirmation(Call call, SubmissionRow row) {
    SubmissionRow.Withheld withheld = row.withheld();
    if (withheld == null
        || row.status() != Status.UNCONFIRMED
        || !Rule.JUDGES.admits(call.caller())) {
      return text("");
    }
    return Parts.post(
        call,
        Parts.path("submissions", row.id(), "confirm"),
        Parts.hidden("judgement", withheld.judgementId()),
        Parts.action(call.words().get("submission.confirm")));
  }

  private static DomContent findings(Call call, SubmissionDetail detail) {
    Words words = call.words();
    Disclosure told = call.sight().of(detail.row());
    SubmissionRow.Withheld withheld = detail.row().withheld();
    String id = withheld == null ? detail.row().judgementId() : withheld.judgementId();
    Optional<JudgementRecord> shown =
        detail.judgements().stream().filter(each -> each.id().equals(id)).findAny();
    if (shown.isEmpty() || !told.includes(Disclosure.COMPILER)) {
      return text("");
    }
    Judgement result = shown.get().result();
    boolean all = told == Disclosure.EVERYTHING;
    List<TestResult> tests = result.tests();
    return each(
        Parts.when(
            all && !result.message().isBlank() && !result.message().equals(result.compilerOutput()),
            Parts.card(words.get("submission.cause"), pre(code(result.message())))),
        Parts.when(
            !result.compilerOutput().isBlank(), compilerOutput(call, detail.row(), shown.get())),
        Parts.when(
            told.includes(Disclosure.TESTS) && !tests.isEmpty(),
            Parts.grid(
                words,
                List.of("test", "result", "cpu", "memory", ""),
                IntStream.range(0, tests.size())
                    .mapToObj(i -> test(words, i + 1, tests.get(i), all)))));
  }

  private static DomContent compilerOutput(
      Call call, SubmissionRow row, JudgementRecord judgement) {
    return Parts.card(
        call.words().get("submission.compiler"),
        call.sight().seesCompilerOutput(row, judgement)
            ? pre(code(judgement.result().compilerOutput()))
            : Parts.note("notice", call.words().get("submission.compilerKept")));
  }

  private static DomContent test(Words words, int number, TestResult test, boolean all) {
    return tr(
        td(all ? test.name() : Integer.toString(number)),
        td(Parts.verdict(words, test.verdict())),
        td(test.reported() == null ? test.cpu().toMillis() + " ms" : "–"),
        td(
            test.reported() == null
                ? String.format(Locale.ROOT, "%.1f MiB", test.memory().kib() / 1024.0)
                : "–"),
        td(all ? test.message() : "").withClass("muted"));
  }

  private DomContent sources(Call call, SubmissionDetail detail) {
    return each(
        detail.files().entrySet(),
        file -> {
          boolean shown =
              !file.getValue().size().exceeds(LONGEST_SHOWN)
                  && !Languages.artifact().claims(file.getKey())
                  && detail.files().size() <= MOST_FILES_SHOWN;
          String address =
              Parts.path("submissions", detail.row().id(), "files")
                  + Parts.path(file.getKey().split("/", -1));
          return section(
                  h2(
                      text(file.getKey()),
                      a(call.words().get("submission.download")).withHref(address)),
                  shown
                      ? pre(code(SourceText.decode(contest.files().read(file.getValue()))))
                          .withClass("source")
                          .withData("extension", FileNames.extension(file.getKey()))
                      : text(""))
              .withClass("card");
        });
  }

  private void download(Call call) {
    String name = call.http().pathParam("name");
    call.download(
        name,
        contest
            .files()
            .open(
                Optional.ofNullable(visible(call).files().get(name))
                    .orElseThrow(Refusal::notFound)));
  }

  /** Only the verdict that the judge was looking at. */
  private void confirm(Call call) {
    String judgementId = call.field("judgement");
    contest
        .store()
        .change(_ -> {
          SubmissionRow row = visible(call).row();
          if (row.withheld() != null && row.withheld().judgementId().equals(judgementId)) {
            contest.verdicts().confirmation().confirm(List.of(row.id()));
          } else if (!judgementId.equals(row.judgementId())) {
            throw Refusal.worded(409, "verdictChanged");
          }
        });
    Parts.goTo(call, "/submissions");
  }

  private SubmissionDetail visible(Call call) {
    return contest
        .submissions()
        .detail(call.http().pathParam("id"))
        .filter(detail -> call.sight().seesSource(detail.row()))
        .orElseThrow(Refusal::notFound);
  }
}
