package dev.jurybox.engine.host.connection;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.sshd.client.config.hosts.HostConfigEntry;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What an SSH address comes to, with the user's {@code ~/.ssh/config} taken into account. */
record SshConfig(String user, String machine, int port, List<Path> keys) {
  private static final Logger LOG = LoggerFactory.getLogger(SshConfig.class);
  private static final int USUAL_PORT = 22;
  private static final List<String> USUAL_KEYS = List.of("id_ed25519", "id_ecdsa", "id_rsa");

  /** {@code folder} is the user's {@code .ssh}. */
  static SshConfig of(DockerAddress address, Optional<Path> folder) {
    HostConfigEntry entry =
        folder
            .flatMap(ssh -> entry(ssh.resolve("config"), address))
            .orElseGet(HostConfigEntry::new);
    int port = address.uri().getPort() > 0 ? address.uri().getPort() : entry.getPort();
    return new SshConfig(
        Optional.ofNullable(address.uri().getUserInfo())
            .or(() -> Optional.ofNullable(entry.getUsername()))
            .orElse(System.getProperty("user.name")),
        Objects.requireNonNullElse(entry.getHostName(), address.machine()),
        port > 0 ? port : USUAL_PORT,
        Stream.concat(
                entry.getIdentities().stream().map(Path::of),
                folder.stream().flatMap(ssh -> USUAL_KEYS.stream().map(ssh::resolve)))
            .toList());
  }

  private static Optional<HostConfigEntry> entry(Path file, DockerAddress address) {
    if (!Files.exists(file)) {
      return Optional.empty();
    }
    URI uri = address.uri();
    try {
      return Optional.ofNullable(
          HostConfigEntry.toHostConfigEntryResolver(HostConfigEntry.readHostConfigEntries(file))
              .resolveEffectiveHost(
                  uri.getHost(), Math.max(0, uri.getPort()), null, uri.getUserInfo(), null, null));
    } catch (IOException | RuntimeException e) {
      LOG.warn(
          "Going without {}, which has settings that only OpenSSH reads: {}", file, e.toString());
      return Optional.empty();
    }
  }
}
