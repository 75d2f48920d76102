package dev.jurybox.engine.host.connection;

import dev.jurybox.engine.HostException;

/** The SSH server is not the one that was confirmed. Nothing was sent to it. */
public final class ChangedHostKeyException extends HostException {
  private static final long serialVersionUID = 1;

  ChangedHostKeyException(DockerAddress address, HostKey key, String howToForget) {
    super(
        ("%s: this machine's key has changed, to %s, so another machine may have taken its address;"
                + " only if you reinstalled it, run: %s")
            .formatted(address, key.fingerprint(), howToForget));
  }
}
