package dev.jurybox.engine.judge;

import dev.jurybox.engine.check.Ruling;
import org.jspecify.annotations.Nullable;

/** One pass of a submission over one test. */
record Attempt(RunRecord run, Ruling ruling, @Nullable Hint hint, boolean doubtful) {
  Attempt with(Ruling changed) {
    return new Attempt(run, changed, hint, doubtful);
  }

  Attempt after(Attempt earlierPass) {
    return new Attempt(run.after(earlierPass.run), ruling, hint, doubtful);
  }
}
