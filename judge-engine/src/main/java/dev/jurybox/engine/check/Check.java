package dev.jurybox.engine.check;

import dev.jurybox.engine.sandbox.Content;
import dev.jurybox.engine.sandbox.Sandbox;

/** One kind of checker. One that misbehaves throws {@code JuryFault}. */
public interface Check {
  Ruling judge(Sandbox sandbox, Exhibit exhibit, Content output);
}
