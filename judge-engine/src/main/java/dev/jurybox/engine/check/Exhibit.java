package dev.jurybox.engine.check;

import dev.jurybox.engine.files.FileStore;
import dev.jurybox.engine.problem.TestCase;
import dev.jurybox.engine.sandbox.Content;
import dev.jurybox.engine.sandbox.Output;
import java.util.Map;

/**
 * What a checker is shown besides the output, in one pass of one test.
 *
 * @param code the submission's source
 * @param pass counts from 1
 * @param notes what the checker left in the pass before
 * @param workFiles what the submission wrote, if the checker may see that
 * @param spill holds large files until the test is over
 */
public record Exhibit(
    TestCase test,
    Content input,
    Content answer,
    Content code,
    int pass,
    Map<String, Content> notes,
    Map<String, Content> workFiles,
    FileStore spill) {

  /** Saves what a run wrote, which the sandbox's next run would wipe. */
  public Content keep(Output output) {
    return output.toContent(spill).forThisRunOnly();
  }

  public Exhibit in(Ruling.NextPass next) {
    return new Exhibit(test, next.input(), answer, code, pass + 1, next.notes(), Map.of(), spill);
  }

  public Exhibit withInput(Content changed) {
    return new Exhibit(test, changed, answer, code, pass, notes, workFiles, spill);
  }

  public Exhibit among(Map<String, Content> files) {
    return new Exhibit(test, input, answer, code, pass, notes, files, spill);
  }
}
