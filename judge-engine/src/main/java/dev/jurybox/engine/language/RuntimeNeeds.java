package dev.jurybox.engine.language;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import dev.jurybox.engine.Size;
import java.util.List;

/**
 * What a language's runtime needs for its limits to be fair and its verdicts true.
 *
 * @param overheadMib memory that the runtime may use on top of the problem's limit
 * @param outOfMemory a crashed run whose error stream holds one of these ran out of memory
 * @param startsProcesses whether the run command has to start further processes
 */
public record RuntimeNeeds(
    int overheadMib,
    @JsonSetter(nulls = Nulls.AS_EMPTY) List<String> outOfMemory,
    boolean startsProcesses) {

  public static final RuntimeNeeds NONE = new RuntimeNeeds(0, List.of(), false);

  public RuntimeNeeds {
    outOfMemory = List.copyOf(outOfMemory);
  }

  public Size overhead() {
    return Size.ofMib(overheadMib);
  }
}
