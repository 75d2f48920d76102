package dev.jurybox.engine.problem;

import dev.jurybox.engine.files.Blob;
import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Guards the file names in a problem, which become paths in a sandbox or an export. */
final class RelativePaths {
  private RelativePaths() {}

  static Map<String, Blob> sortedCopy(Map<String, Blob> files) {
    files.keySet().forEach(RelativePaths::check);
    return Collections.unmodifiableSortedMap(new TreeMap<>(files));
  }

  static void check(@Nullable String path) {
    if (path != null && Arrays.stream(path.split("[/\\\\]", -1)).anyMatch(RelativePaths::escapes)) {
      throw new IllegalArgumentException("not a plain relative path: " + path);
    }
  }

  private static boolean escapes(String part) {
    return part.isEmpty() || part.equals(".") || part.equals("..") || part.indexOf(0) >= 0;
  }
}
