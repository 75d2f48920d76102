package dev.jurybox.engine.compile;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jurybox.engine.files.Sha256;
import java.util.Collection;

/** Makes cache keys. */
public final class Keys {
  private Keys() {}

  /** Each part must print all of itself, and the same in every process: no hash maps. */
  public static String of(Object... parts) {
    var text = new StringBuilder();
    for (Object part : parts) {
      String value =
          part instanceof Collection<?> several ? of(several.toArray()) : part.toString();
      text.append(value.length()).append(':').append(value);
    }
    return Sha256.of(text.toString().getBytes(UTF_8));
  }
}
