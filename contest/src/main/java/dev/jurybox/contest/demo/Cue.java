package dev.jurybox.contest.demo;

import dev.jurybox.contest.Contest;
import dev.jurybox.contest.submission.NewSubmission;
import dev.jurybox.contest.submission.SourceFile;
import dev.jurybox.engine.problem.JurySolution;
import dev.jurybox.engine.problem.Program;
import java.time.Duration;
import java.util.List;

/**
 * One line of the demo's script: a team sends a source of its own, or one of a jury's solutions.
 *
 * @param at from the start of the play
 * @param solution such as {@code accepted/sum.cpp}
 */
record Cue(Duration at, String teamId, String problemId, String solution) {
  static List<Cue> script() {
    return DemoFiles.table("script.txt").stream()
        .map(row ->
            new Cue(Duration.parse("PT" + row.get(0) + "S"), row.get(1), row.get(2), row.get(3)))
        .toList();
  }

  NewSubmission submission(Contest contest) {
    List<SourceFile> files =
        DemoFiles.find("sources/" + problemId + "/" + solution)
            .map(content ->
                List.of(new SourceFile(solution.substring(solution.indexOf('/') + 1), content)))
            .orElseGet(() -> jurySolution(contest));
    return new NewSubmission(teamId, problemId, null, files, null);
  }

  private List<SourceFile> jurySolution(Contest contest) {
    Program program =
        contest
            .problemVersions()
            .find(problemId, 1)
            .orElseThrow()
            .given()
            .jury()
            .solutions()
            .stream()
            .map(JurySolution::program)
            .filter(each -> each.name().endsWith(solution))
            .findAny()
            .orElseThrow(() -> new IllegalStateException(problemId + " has no " + solution));
    return program.files().entrySet().stream()
        .map(file -> new SourceFile(file.getKey(), contest.files().read(file.getValue())))
        .toList();
  }
}
