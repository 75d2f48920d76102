package dev.jurybox.server.net;

import dev.jurybox.engine.BadInputException;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.net.ssl.SSLContext;
import org.jspecify.annotations.Nullable;

/**
 * Where the server listens.
 *
 * @param host {@link #EVERYWHERE} for each of this machine's networks
 * @param port 0 for any that is free
 * @param tls null for plain HTTP
 */
public record Listening(String host, int port, @Nullable SSLContext tls) {
  public static final String EVERYWHERE = "0.0.0.0";
  public static final int USUAL_PORT = 8080;

  private static final Pattern ADDRESS =
      Pattern.compile("(?:(\\[[\\p{XDigit}:.]+]|[\\w.-]*):)?(\\d{1,5})");

  public Listening {
    if (port < 0 || port > 65_535) {
      throw new BadInputException(port + " is not a port; choose one up to 65535, such as 8080");
    }
  }

  /** "ADDR:PORT", or a port alone. */
  public static Listening parse(String typed) {
    Matcher parts = ADDRESS.matcher(typed.strip());
    if (!parts.matches()) {
      throw new BadInputException(
          "\"%s\" is no address to listen on; write it like 0.0.0.0:8080".formatted(typed));
    }
    String host = Objects.toString(parts.group(1), "");
    return new Listening(
        host.isEmpty() ? EVERYWHERE : host, Integer.parseInt(parts.group(2)), null);
  }

  public boolean everywhere() {
    return host.equals(EVERYWHERE) || host.equals("[::]");
  }

  public Listening secured(SSLContext context) {
    return new Listening(host, port, context);
  }
}
