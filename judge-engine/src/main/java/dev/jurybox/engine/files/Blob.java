package dev.jurybox.engine.files;

import dev.jurybox.engine.Size;
import java.util.regex.Pattern;

/** Names some bytes in a {@link FileStore}. */
public record Blob(String sha256, Size size) {
  private static final Pattern HEX_DIGEST = Pattern.compile("[0-9a-f]{64}");

  public Blob {
    // The digest becomes a path, and may have been read from someone else's contest folder.
    if (!HEX_DIGEST.matcher(sha256).matches()) {
      throw new IllegalArgumentException("not a SHA-256 digest: " + sha256);
    }
  }
}
