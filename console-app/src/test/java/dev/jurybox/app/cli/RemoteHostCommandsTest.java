package dev.jurybox.app.cli;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jurybox.engine.host.daemon.PrivateDaemon;
import dev.jurybox.engine.host.daemon.PrivateDaemon.Access;
import dev.jurybox.engine.host.daemon.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RemoteHostCommandsTest {
  @TempDir Path folder;

  @Test
  void anSshHostIsConfirmedOnceAndThenServesEveryCommand() throws IOException {
    try (PrivateDaemon daemon = PrivateDaemon.reachedBy(Access.SSH).forUserAt(folder).start()) {
      Files.delete(folder.resolve(".ssh/known_hosts"));
      var cli = new Cli(folder.resolve("jurybox"), daemon.environment());
      String host = daemon.address();

      Cli.Result unknown = cli.run("image", "build", "--host", host);
      assertThat(unknown.status()).isEqualTo(3);
      assertThat(unknown.err()).contains("jurybox connect " + host);
      assertThat(cli.run("connect", host, "--fingerprint", "SHA256:other").status()).isEqualTo(2);
      String fingerprint = unknown.err().replaceFirst("(?s).*(SHA256:[^)]+).*", "$1");
      Tools.run(
          folder, "ssh-keygen", "-p", "-a", "1", "-N", "open sesame", "-f", ".ssh/id_ed25519");
      // As Windows PowerShell writes a file.
      Path secret = Files.writeString(folder.resolve("secret"), "\uFEFFopen sesame\r\n", UTF_16LE);
      assertThat(
              cli.run("connect", host, "--fingerprint", fingerprint, "--password-file", secret)
                  .err())
          .contains("Installed", "Docker answers");

      assertThat(cli.run("image", "build", "--host", host).out()).startsWith("jurybox/toolchain:");
      assertThat(cli.run("doctor", "--host", host).out())
          .startsWith("ready")
          .contains("Self-test passed", "Java");
      assertThat(cli.run("image", "wipe", "--host", host).err()).contains("no test data");

      cli.run("connect", "--forget", host);
      assertThat(cli.run("doctor", "--host", host).out()).contains("not known yet");
    }
  }

  @Test
  void badUseIsRefusedBeforeAnyHostIsReached() {
    var cli = new Cli(folder);
    String stopped = "unix://" + folder.resolve("stopped.sock");

    assertThat(
            List.of(
                cli.run("image", "build", "--host", "local"),
                cli.run("image", "build", "--host", stopped, "--mirror", "a#b"),
                cli.run("image", "export", folder.resolve("no/such/file"), "--host", stopped),
                cli.run("image", "import", folder.resolve("absent")),
                cli.run("image", "send", "--host", stopped),
                cli.run("connect", stopped, "--certificates", folder)))
        .allSatisfy(result -> assertThat(result.status()).as(result.err()).isEqualTo(2));
  }
}
