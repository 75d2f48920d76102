package dev.jurybox.engine.host;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.jurybox.engine.HostException;
import java.util.List;

/**
 * Real hosts with two slots each, opened on first use and shared by all tests. Never close them.
 */
public final class TestHosts {
  private TestHosts() {}

  private static Host open(String address) {
    throw new HostException("no sandbox can be launched at " + address);
  }

  public static Host local() {
    return open("local");
  }

  /** Skips the calling test if the user chose to go without Docker. */
  public static Host docker() {
    return open(dockerAddress());
  }

  /** For {@code --host}. Skips the calling test if the user chose to go without Docker. */
  public static String dockerAddress() {
    String address = System.getenv("JURYBOX_TEST_DOCKER");
    if (address == null || address.isBlank()) {
      throw new IllegalStateException(
          "JURYBOX_TEST_DOCKER is not set; run scripts/test, or set it to a Docker address,"
              + " or to none to go without Docker");
    }
    assumeTrue(!address.equals("none"), "JURYBOX_TEST_DOCKER is none");
    return address;
  }

  /** The local host, and Docker unless the user chose to go without. */
  public static List<Host> both() {
    boolean withoutDocker = "none".equals(System.getenv("JURYBOX_TEST_DOCKER"));
    return withoutDocker ? List.of(local()) : List.of(local(), docker());
  }
}
