package dev.jurybox.engine.host.docker;

import dev.jurybox.engine.BadInputException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where a Docker Engine listens, in a form that is safe to connect to. */
public record DockerAddress(URI uri) {
  private static final Pattern LOOPBACK = Pattern.compile("localhost|127(\\.\\d{1,3}){3}|\\[::1]");
  private static final Pattern SOCKET = Pattern.compile("(unix|npipe)://(/.+)");

  public static DockerAddress parse(String address) {
    try {
      Matcher socket = SOCKET.matcher(address);
      if (socket.matches()) {
        return new DockerAddress(new URI(socket.group(1), "", socket.group(2), null, null));
      }
      URI uri = new URI(address);
      if ("tcp".equals(uri.getScheme()) && uri.getHost() != null && uri.getPort() > 0) {
        if (!LOOPBACK.matcher(uri.getHost()).matches()) {
          throw new BadInputException(
              address
                  + ": plain TCP hands that machine to the whole network;"
                  + " forward its Docker socket with ssh -L, and name the forwarded end");
        }
        return new DockerAddress(uri);
      }
    } catch (URISyntaxException e) {
      throw unknown(address);
    }
    throw unknown(address);
  }

  private static BadInputException unknown(String address) {
    return new BadInputException(
        "\""
            + address
            + "\" is not a host that Jurybox can reach; write local, unix:///var/run/docker.sock,"
            + " npipe:////./pipe/docker_engine or tcp://127.0.0.1:PORT");
  }

  Optional<Path> socketFile() {
    return uri.getScheme().equals("unix") ? Optional.of(Path.of(uri.getPath())) : Optional.empty();
  }

  @Override
  public String toString() {
    return uri.getHost() == null ? uri.getScheme() + "://" + uri.getPath() : uri.toString();
  }
}
