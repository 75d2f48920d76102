package dev.jurybox.contest.demo;

import dev.jurybox.contest.Contest;
import dev.jurybox.contest.submission.NewSubmission;
import dev.jurybox.contest.submission.SourceFile;
import dev.jurybox.engine.problem.JurySolution;
import dev.jurybox.engine.problem.Program;
import java.time.Duration;
import java.util.List;

/**
 * One line of the demo's script: a team sends one of a problem's jury solutions.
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
    List<SourceFile> files =
        program.files().entrySet().stream()
            .map(file -> new SourceFile(file.getKey(), contest.files().read(file.getValue())))
            .toList();
    return new NewSubmission(teamId, problemId, null, files, null);
  }
}
