package dev.jurybox.engine.host.daemon;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A new authority, with a certificate for a server at 127.0.0.1 and one for its client. */
public final class TestCertificates {
  private TestCertificates() {}

  /**
   * Makes ca.pem, cert.pem and key.pem, as Docker names them, and server.pem and server-key.pem.
   */
  public static Path makeIn(Path folder) throws IOException {
    Files.createDirectories(folder);
    String signed = " -CA ca.pem -CAkey ca-key.pem -addext basicConstraints=CA:FALSE -addext ";
    issue(folder, "ca-key.pem -out ca.pem -subj /CN=authority");
    issue(
        folder, "key.pem -out cert.pem -subj /CN=client" + signed + "extendedKeyUsage=clientAuth");
    issue(
        folder,
        "server-key.pem -out server.pem -subj /CN=server" + signed + "subjectAltName=IP:127.0.0.1");
    return folder;
  }

  private static void issue(Path folder, String rest) {
    String start = "openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -keyout ";
    Tools.run(folder, (start + rest).split(" ", -1));
  }
}
