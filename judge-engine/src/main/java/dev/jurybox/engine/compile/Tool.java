package dev.jurybox.engine.compile;

import dev.jurybox.engine.sandbox.Command;
import dev.jurybox.engine.sandbox.Limits;
import dev.jurybox.engine.sandbox.Outcome;
import java.time.Duration;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** A compiled checker, interactor, grader, generator or input validator, and its limits. */
public record Tool(String name, Executable executable, Limits limits) {
  private static final int LONGEST_QUOTE = 4096;

  public Command command(List<String> arguments) {
    return executable.command(arguments, limits);
  }

  /** The same tool in a folder of its own, below the working folder. */
  public Tool movedTo(String folder) {
    return new Tool(name, executable.movedTo(folder), limits);
  }

  /** The same tool, which may also spend this long waiting for another program. */
  public Tool waitingFor(Duration other) {
    return new Tool(name, executable, limits.withWall(limits.wall().plus(other)));
  }

  /** For a run that ended as it should not; quotes what the tool said. */
  public JuryFault failed(Outcome outcome, String alsoSaid) {
    String said = String.join("\n", alsoSaid, outcome.stderr(), outcome.stdout().text()).strip();
    return fault(Endings.describe(outcome, limits) + (said.isEmpty() ? "" : ":\n" + said));
  }

  public JuryFault fault(String what) {
    return new JuryFault(StringUtils.abbreviate(name + " " + what, LONGEST_QUOTE));
  }
}
