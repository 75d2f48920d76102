package dev.jurybox.server.portal;

import static j2html.TagCreator.div;
import static j2html.TagCreator.input;
import static j2html.TagCreator.p;
import static j2html.TagCreator.section;

import dev.jurybox.contest.account.Tokens;
import dev.jurybox.contest.problem.ContestProblem;
import dev.jurybox.engine.Size;
import dev.jurybox.engine.problem.Problem;
import dev.jurybox.server.access.Refusal;
import dev.jurybox.server.access.Rule;
import dev.jurybox.server.access.Words;
import dev.jurybox.server.web.Call;
import dev.jurybox.server.web.Route;
import java.util.List;

/** The form for a problem that takes a zip, which may be as large as that problem allows. */
record UploadPage(Frame frame, SubmitPage submitting) implements Page {
  /** The form's other fields, and what separates them. */
  private static final Size WRAPPING = Size.ofKib(8);

  @Override
  public List<Route> routes() {
    String path = Route.LARGE_UPLOADS + "{id}";
    return List.of(
        Route.get(path, Rule.TEAMS, this::show),
        Route.post(path, Rule.TEAMS, submitting::submit)
            .takingUpTo(call -> problem(call).limits().code().plus(WRAPPING)));
  }

  private void show(Call call) {
    Words words = call.words();
    Problem problem = problem(call);
    ContestProblem listed = call.sight().problem(call.http().pathParam("id")).orElseThrow();
    Size largest = problem.limits().code();
    String title = words.get("upload", listed.label() + " · " + listed.name());
    frame.show(
        call,
        title,
        Parts.heading(title),
        section(
                Parts.upload(
                    call,
                    Parts.path("upload", listed.id()),
                    Parts.hidden("key", Tokens.fresh()),
                    Parts.hidden("problem", listed.id()),
                    p(
                        words.get(
                            "upload.hint", largest, problem.artifacts().orElseThrow().unpacked())),
                    Parts.field(
                        words.get("submit.file"),
                        input()
                            .withType("file")
                            .withName("file")
                            .withAccept(".zip")
                            .isRequired()
                            .withData("most", Long.toString(largest.bytes()))
                            .withData("excess", words.get("upload.tooLarge", largest))),
                    div(Parts.action(words.get("submit"))).withClass("actions")))
            .withClass("card"));
  }

  private Problem problem(Call call) {
    return submitting
        .problem(call, call.http().pathParam("id"))
        .filter(problem -> problem.artifacts().isPresent())
        .orElseThrow(Refusal::notFound);
  }
}
