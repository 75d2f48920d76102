package dev.jurybox.engine.verify;

import dev.jurybox.engine.BadInputException;
import dev.jurybox.engine.Size;
import dev.jurybox.engine.compile.JuryFault;
import dev.jurybox.engine.compile.Tool;
import dev.jurybox.engine.compile.Tools;
import dev.jurybox.engine.compile.Workplace;
import dev.jurybox.engine.host.Slot;
import dev.jurybox.engine.problem.Checker;
import dev.jurybox.engine.problem.Exchange;
import dev.jurybox.engine.problem.JurySolution;
import dev.jurybox.engine.problem.Problem;
import dev.jurybox.engine.problem.Program;
import dev.jurybox.engine.problem.TestCase;
import dev.jurybox.engine.problem.TestFile;
import dev.jurybox.engine.sandbox.Command;
import dev.jurybox.engine.sandbox.Content;
import dev.jurybox.engine.sandbox.Outcome;
import dev.jurybox.engine.sandbox.Output;
import dev.jurybox.engine.sandbox.Pipe;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Makes what a test lacks: its input by a generator, and its answer by the main solution. */
final class TestGenerator {
  private static final Size LARGEST_FILE = Size.ofMib(512);

  private final Tools tools;
  private final Problem problem;
  private final Map<String, Tool> built = new ConcurrentHashMap<>();

  TestGenerator(Tools tools, Problem problem) {
    this.tools = tools;
    this.problem = problem;
  }

  TestCase complete(Slot slot, TestCase test) {
    try (Workplace place = Workplace.at(slot)) {
      TestFile input =
          test.input() instanceof TestFile.Generated recipe
              ? generate(place, recipe)
              : test.input();
      TestFile answer =
          test.answer() instanceof TestFile.Solved ? solve(place, test, input) : test.answer();
      return test.withFiles(input, answer);
    } catch (JuryFault fault) {
      throw new BadInputException(
          "%s: test %s cannot be made, so use a package that holds its tests. %s"
              .formatted(problem.title(), test.name(), fault.reason()),
          fault);
    }
  }

  private TestFile generate(Workplace place, TestFile.Generated recipe) {
    Program program = problem.jury().generators().get(recipe.generator());
    if (program == null) {
      throw new JuryFault("The package has no generator " + recipe.generator());
    }
    Tool generator = tool(place, program);
    return run(place, generator, generator.command(recipe.arguments()), recipe.file());
  }

  private TestFile solve(Workplace place, TestCase test, TestFile input) {
    Program program =
        problem
            .jury()
            .mainSolution()
            .map(JurySolution::program)
            .orElseThrow(() -> new JuryFault("The package has no main solution"));
    Tool solution = tool(place, program);
    Command command = solution.command(test.setup().arguments());
    Content content = Content.of(tools.store(), input.stored().orElseThrow());
    return switch (problem.exchange()) {
      case Exchange.Batch(String inputFile, String outputFile) ->
          run(
              place,
              solution,
              inputFile == null ? command.withStdin(content) : command.withFile(inputFile, content),
              outputFile);
      case Exchange.Evaluated _ -> throw new IllegalStateException("an evaluator has no answers");
      case Exchange.OutputOnly _ -> run(place, solution, command.withStdin(content), null);
      case Exchange.Game _ -> new TestFile.Absent();
      case Exchange.Interactive interactive ->
          interact(place, interactive.interactor(), solution, command, content);
    };
  }

  /** As in Polygon, the answer is what the interactor writes when the main solution plays. */
  private TestFile interact(
      Workplace place, Checker.Custom checker, Tool solution, Command command, Content input) {
    if (checker.convention() != Checker.Convention.TESTLIB) {
      return new TestFile.Absent();
    }
    Tool interactor = tool(place, checker.program());
    Content given = input;
    TestFile written = new TestFile.Absent();
    for (int pass = 0; pass < problem.checking().passes(); pass++) {
      Command judging =
          interactor
              .command(List.of("input", "output"))
              .withFile("input", given)
              .withResult("output");
      List<Outcome> outcomes =
          place
              .sandbox()
              .run(List.of(command, judging), List.of(Pipe.between(0, 1), Pipe.between(1, 0)));
      written = result(interactor, outcomes.getLast(), "output");
      if (!outcomes.getFirst().succeeded()) {
        throw solution.failed(outcomes.getFirst(), "");
      }
      given = Content.of(tools.store(), written.stored().orElseThrow());
    }
    return written;
  }

  private TestFile run(Workplace place, Tool tool, Command command, @Nullable String file) {
    return result(
        tool, place.sandbox().run(file == null ? command : command.withResult(file)), file);
  }

  private TestFile result(Tool tool, Outcome outcome, @Nullable String file) {
    if (!outcome.succeeded()) {
      throw tool.failed(outcome, "");
    }
    Output written = file == null ? outcome.stdout() : outcome.files().get(file);
    if (written == null) {
      throw tool.fault("wrote no file " + file);
    }
    return new TestFile.Stored(written.saveTo(tools.store()));
  }

  private Tool tool(Workplace place, Program program) {
    Tool tool = built.get(program.name());
    if (tool == null) {
      tool = tools.build(place, program, problem.limits(), LARGEST_FILE);
      built.put(program.name(), tool);
    }
    return tool;
  }
}
