package dev.jurybox.engine.host.daemon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.jurybox.engine.HostException;
import dev.jurybox.engine.Size;
import dev.jurybox.engine.host.Host;
import dev.jurybox.engine.host.TestHosts;
import dev.jurybox.engine.host.daemon.PrivateDaemon.Access;
import dev.jurybox.engine.sandbox.Content;
import dev.jurybox.engine.sandbox.Outcome;
import dev.jurybox.engine.sandbox.Programs;
import dev.jurybox.engine.sandbox.Sandbox;
import java.time.Duration;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RemoteHostTest {
  @ParameterizedTest
  @EnumSource
  void aHostJudgesAndOutlivesARestartOfItsDaemon(Access access) {
    try (PrivateDaemon daemon = PrivateDaemon.start(access);
        Host host = daemon.open()) {
      byte[] large = new byte[5 << 20];
      new Random(1).nextBytes(large);
      try (Sandbox sandbox = host.slots().getFirst().borrow()) {
        Outcome copied = sandbox.run(Programs.shell("cat").withStdin(Content.of(large)));
        assertThat(copied.stdout().readStart(Size.ofMib(8))).isEqualTo(large);
      }
      assertThat(host.toolchain()).isEqualTo(TestHosts.docker().toolchain());
      assertThat(host.health().memoryAvailable()).isGreaterThan(Size.ZERO);

      daemon.kill();
      assertThatThrownBy(host::health).isInstanceOf(HostException.class);

      daemon.restart();
      await()
          .atMost(Duration.ofMinutes(1))
          .ignoreException(HostException.class)
          .until(() -> Programs.outputOf(host, Programs.shell("echo back")).equals("back\n"));
    }
  }
}
