package dev.jurybox.engine.host.docker;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jurybox.engine.Size;
import dev.jurybox.engine.files.Sha256;
import dev.jurybox.engine.host.Toolchain;
import java.util.List;

/**
 * What tells one image from another.
 *
 * @param layers the hashes of its unpacked layers
 * @param architecture as Docker spells it: {@code amd64}, {@code arm64}
 */
public record ImageFacts(String name, List<String> layers, String architecture, Size size) {
  /** Named by the layers, since Docker's two image stores give one image different ids. */
  public Toolchain toolchain() {
    return new Toolchain(Sha256.of(String.join(" ", layers).getBytes(UTF_8)), name);
  }
}
