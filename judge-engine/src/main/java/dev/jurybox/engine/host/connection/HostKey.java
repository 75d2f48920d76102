package dev.jurybox.engine.host.connection;

/**
 * The key by which an SSH server shows who it is.
 *
 * @param server as {@code known_hosts} names it
 * @param fingerprint as {@code ssh-keygen -l} prints it, starting with {@code SHA256:}
 * @param encoded its type and its Base64 form
 */
public record HostKey(String server, String fingerprint, String encoded) {
  /** What to run on the server itself to see the fingerprint that this one must match. */
  public String commandToCompare() {
    String kind = encoded.startsWith("ecdsa") ? "ecdsa" : encoded.replaceAll("^ssh-| .*", "");
    return "ssh-keygen -lf /etc/ssh/ssh_host_" + kind + "_key.pub";
  }
}
