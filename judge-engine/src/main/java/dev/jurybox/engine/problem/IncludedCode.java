package dev.jurybox.engine.problem;

import dev.jurybox.engine.files.Blob;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Code that the jury adds to a submission before it is compiled.
 *
 * @param files by relative path; they replace the submission's files of the same name
 * @param before text put before the submission's one source file
 * @param after text put after it
 */
public record IncludedCode(Map<String, Blob> files, @Nullable Blob before, @Nullable Blob after) {
  public IncludedCode {
    files = RelativePaths.sortedCopy(files);
  }

  public static IncludedCode of(Map<String, Blob> files) {
    return new IncludedCode(files, null, null);
  }
}
