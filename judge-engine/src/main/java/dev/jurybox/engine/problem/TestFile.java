package dev.jurybox.engine.problem;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.jurybox.engine.files.Blob;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A test's input or answer, or the way to make it. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({
  @JsonSubTypes.Type(value = TestFile.Stored.class, name = "stored"),
  @JsonSubTypes.Type(value = TestFile.Generated.class, name = "generated"),
  @JsonSubTypes.Type(value = TestFile.Solved.class, name = "solved"),
  @JsonSubTypes.Type(value = TestFile.Absent.class, name = "absent")
})
public sealed interface TestFile {
  record Stored(Blob blob) implements TestFile {}

  /**
   * An input still to be made.
   *
   * @param generator a key of {@link JuryPrograms#generators}
   * @param file what the generator writes the input to; null for standard output
   */
  record Generated(String generator, List<String> arguments, @Nullable String file)
      implements TestFile {
    public Generated {
      arguments = List.copyOf(arguments);
      RelativePaths.check(file);
    }
  }

  /** An answer still to be made, by the main solution. */
  record Solved() implements TestFile {}

  /** An answer that the checker does without; it is handed an empty file. */
  record Absent() implements TestFile {}

  default Optional<Blob> stored() {
    return this instanceof Stored(Blob blob) ? Optional.of(blob) : Optional.empty();
  }

  default boolean ready() {
    return this instanceof Stored || this instanceof Absent;
  }
}
