package dev.jurybox.engine.check;

import dev.jurybox.engine.Verdict;
import dev.jurybox.engine.compile.Tool;
import dev.jurybox.engine.sandbox.Content;
import dev.jurybox.engine.sandbox.Ending;
import dev.jurybox.engine.sandbox.Outcome;
import dev.jurybox.engine.sandbox.Sandbox;
import java.util.List;

/** Accepts by exiting with 0. A status above {@code lastRejection} is the checker's own failure. */
record ExitStatusCheck(Tool tool, List<String> arguments, int lastRejection) implements Check {
  @Override
  public Ruling judge(Sandbox sandbox, Exhibit exhibit, Content output) {
    Outcome outcome =
        sandbox.run(
            tool.command(arguments)
                .withFile("input", exhibit.input())
                .withFile("output", output)
                .withFile("answer", exhibit.answer()));
    if (outcome.ending() != Ending.EXITED || outcome.exitStatus() > lastRejection) {
      throw tool.failed(outcome, "");
    }
    String said = (outcome.stdout().text() + outcome.stderr()).strip();
    return Ruling.of(outcome.succeeded() ? Verdict.AC : Verdict.WA, said);
  }
}
