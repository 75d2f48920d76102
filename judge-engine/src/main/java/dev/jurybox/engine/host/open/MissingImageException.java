package dev.jurybox.engine.host.open;

import dev.jurybox.engine.HostException;
import dev.jurybox.engine.host.connection.DockerAddress;

/** The host is well, but lacks the image or has other compilers, and no copy is at hand. */
public final class MissingImageException extends HostException {
  private static final long serialVersionUID = 1;

  MissingImageException(String message) {
    super(message);
  }

  static MissingImageException absent(DockerAddress host) {
    return new MissingImageException(
        ("%1$s: it lacks the toolchain image; with internet there, run: jurybox image build --host"
                + " %1$s; without, run: jurybox image import FILE --host %1$s")
            .formatted(host));
  }

  static MissingImageException different(DockerAddress host) {
    return new MissingImageException(
        ("%1$s: it lacks the very image that this contest is judged with; export it from a host that"
                + " has it, and run: jurybox image import FILE --host %1$s")
            .formatted(host));
  }
}
