package dev.jurybox.engine.judge;

import dev.jurybox.engine.Verdict;
import dev.jurybox.engine.check.Check;
import dev.jurybox.engine.check.Exhibit;
import dev.jurybox.engine.check.Ruling;
import dev.jurybox.engine.compile.JuryFault;
import dev.jurybox.engine.sandbox.Content;
import dev.jurybox.engine.sandbox.Sandbox;
import java.util.function.Supplier;

/** A problem's checkers at work in one sandbox. {@code announce} says that checking has begun. */
record Checkers(Check check, Sandbox sandbox, Runnable announce) {
  Ruling judge(Exhibit exhibit, Content output) {
    announce.run();
    return orJudgeError(() -> check.judge(sandbox, exhibit, output));
  }

  static Ruling orJudgeError(Supplier<Ruling> ruling) {
    try {
      return ruling.get();
    } catch (JuryFault fault) {
      return Ruling.of(Verdict.JE, fault.reason());
    }
  }
}
