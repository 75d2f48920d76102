package dev.jurybox.contest.submission;

import dev.jurybox.engine.BadInputException;
import dev.jurybox.engine.Size;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/**
 * A file as a team sent it.
 *
 * @param name with {@code /} between folders
 */
@SuppressWarnings("ArrayRecordComponent") // Passed along once, and never compared.
public record SourceFile(String name, byte[] content) {
  /** No more is read, whatever the problem allows. */
  private static final Size LIMIT = Size.ofMib(64);

  public SourceFile {
    boolean plain =
        Stream.of(name.split("[/\\\\]", -1))
            .noneMatch(part -> part.isEmpty() || part.equals(".") || part.equals(".."));
    if (!plain || name.chars().anyMatch(Character::isISOControl)) {
      throw new BadInputException(
          "\"%s\" cannot be a source file's name; rename it".formatted(name));
    }
  }

  /** Refuses a file beyond the limit without reading the rest of it. */
  public static SourceFile read(Path file) {
    if (!Files.exists(file) || Files.isDirectory(file)) {
      String what =
          Files.exists(file) ? "is a folder; name the source file in it" : "does not exist";
      throw new BadInputException(file + " " + what);
    }
    try (InputStream content = Files.newInputStream(file)) {
      byte[] bytes = content.readNBytes(Math.toIntExact(LIMIT.bytes()) + 1);
      if (bytes.length > LIMIT.bytes()) {
        throw new BadInputException(
            "%s is larger than %s; send only the source code".formatted(file, LIMIT));
      }
      return new SourceFile(String.valueOf(file.getFileName()), bytes);
    } catch (IOException e) {
      throw new BadInputException(file + " cannot be read; check its permissions", e);
    }
  }
}
