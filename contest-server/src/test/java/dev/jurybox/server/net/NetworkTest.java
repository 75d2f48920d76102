package dev.jurybox.server.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jurybox.contest.Contest;
import dev.jurybox.contest.TestContests;
import dev.jurybox.server.ContestServer;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NetworkTest {
  private static final List<NetworkCard> VIRTUAL =
      List.of(
          new NetworkCard("docker0", "172.17.0.1", false),
          new NetworkCard("br-3fa1", "172.18.0.1", false),
          new NetworkCard("corp", "10.8.0.2", true),
          new NetworkCard("utun3", "100.101.1.2", false),
          new NetworkCard("ethernet_3 Hyper-V Virtual Ethernet Adapter", "172.29.0.1", false),
          new NetworkCard(
              "ethernet_4 VirtualBox Host-Only Ethernet Adapter", "192.168.56.1", false));
  private static final NetworkCard WIFI = new NetworkCard("wlp2s0", "10.0.0.7", false);
  private static final NetworkCard CABLE = new NetworkCard("enp3s0", "192.168.1.20", false);

  @TempDir private Path folder;

  @Test
  void theHallIsGivenTheCablesAddressAndALossOfItRaisesAnAlert() {
    List<NetworkCard> cards = new ArrayList<>(VIRTUAL);
    try (Contest contest = TestContests.empty(folder.resolve("contest"));
        var address =
            new HallAddress(
                contest.alerts(),
                () -> NetworkCard.likeliestFirst(cards),
                HallAddress.NO_NETWORK)) {
      address.look();
      assertThat(address.host()).isEqualTo("localhost");
      cards.addAll(List.of(WIFI, CABLE));
      address.look();
      assertThat(address.host()).isEqualTo("192.168.1.20");
      assertThat(contest.alerts().open()).isEmpty();

      cards.remove(CABLE);
      address.look();
      assertThat(contest.alerts().open().getFirst().message()).contains("192.168.1.20", "10.0.0.7");
      cards.add(CABLE);
      address.look();
      assertThat(contest.alerts().open()).isEmpty();
    }
  }

  @Test
  void httpsUsesAGeneratedCertificateThatIsKept() throws Exception {
    Identity identity = Identity.generated(folder, Clock.systemUTC());
    KeyStore trusted = KeyStore.getInstance("PKCS12");
    trusted.load(null, null);
    trusted.setCertificateEntry(
        "portal", Identity.generated(folder, Clock.systemUTC()).certificate());
    TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
    trust.init(trusted);
    SSLContext tls = SSLContext.getInstance("TLS");
    tls.init(null, trust.getTrustManagers(), null);

    try (Contest contest = TestContests.empty(folder.resolve("contest"));
        ContestServer server =
            ContestServer.start(
                contest, Listening.parse("127.0.0.1:0").secured(identity.context()));
        HttpClient client = HttpClient.newBuilder().sslContext(tls).build()) {
      HttpResponse<String> page =
          client.send(
              HttpRequest.newBuilder(URI.create(server.address() + "/login")).build(),
              HttpResponse.BodyHandlers.ofString());
      assertThat(server.address()).startsWith("https://127.0.0.1:");
      assertThat(page.headers().firstValue("Set-Cookie").orElseThrow()).contains("Secure");
      assertThatThrownBy(
              () -> ContestServer.start(contest, Listening.parse("127.0.0.1:" + server.port())))
          .hasMessageContaining("the port is taken");
    }
    assertThat(Files.getPosixFilePermissions(folder.resolve("portal.pem")))
        .allMatch(each -> each.name().startsWith("OWNER"));
  }

  @Test
  void aDirectorsCertificateNeedsItsOwnKey() throws IOException {
    Identity identity = Identity.generated(folder, Clock.systemUTC());
    Identity.generated(folder.resolve("other"), Clock.systemUTC());
    String[] parts =
        Files.readString(folder.resolve("portal.pem"))
            .replace("\n", "\r\n")
            .split("(?=-----BEGIN PRIVATE)", -1);
    Path certificate = Files.writeString(folder.resolve("cert.pem"), "\uFEFF" + parts[0]);
    Path key = Files.writeString(folder.resolve("key.pem"), parts[1]);

    assertThat(Identity.read(List.of(key, certificate)).fingerprint())
        .isEqualTo(identity.fingerprint());
    assertThatThrownBy(() -> Identity.read(List.of(certificate)))
        .hasMessageContaining("and its private key");
    assertThatThrownBy(
            () -> Identity.read(List.of(certificate, folder.resolve("other/portal.pem"))))
        .hasMessageContaining("the key is not that of");
  }
}
