package dev.jurybox.engine.host.docker;

import com.github.dockerjava.api.DockerClient;
import com.github.dockerjava.api.exception.DockerException;
import com.github.dockerjava.core.DefaultDockerClientConfig;
import com.github.dockerjava.core.DockerClientImpl;
import com.github.dockerjava.httpclient5.ApacheDockerHttpClient;
import com.github.dockerjava.transport.DockerHttpClient;
import com.github.dockerjava.transport.DockerHttpClient.Request;
import com.github.dockerjava.transport.DockerHttpClient.Response;
import dev.jurybox.engine.HostException;
import java.io.InputStream;
import java.nio.file.Files;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import org.apache.commons.io.IOUtils;

/** The connection to one Docker Engine. No call outlasts the daemon's silence by more than 10 s. */
final class Daemon implements AutoCloseable {
  /** The oldest version that Docker 29.0 accepts. Older daemons are spoken to in their newest. */
  private static final int NEWEST_MINOR_VERSION = 44;

  private static final Duration BETWEEN_PINGS = Duration.ofSeconds(2);
  private static final Duration SILENCE = Duration.ofSeconds(7);

  private final DockerAddress address;
  private final DockerHttpClient http;
  private final String version;
  private final DockerClient client;

  private Daemon(DockerAddress address, DockerHttpClient http) {
    this.address = address;
    this.http = http;
    version = negotiate(ping());
    // A bare builder, so that nothing is taken from this process's environment or home folder.
    var config =
        new DefaultDockerClientConfig.Builder()
            .withDockerHost(address.uri().toString())
            .withApiVersion(version)
            .build();
    client = DockerClientImpl.getInstance(config, http);
  }

  static Daemon connect(DockerAddress address) {
    DockerHttpClient http =
        new ApacheDockerHttpClient.Builder()
            .dockerHost(address.uri())
            .connectionTimeout(SILENCE)
            .build();
    try {
      return new Daemon(address, http);
    } catch (RuntimeException e) {
      IOUtils.closeQuietly(http);
      throw e;
    }
  }

  DockerAddress address() {
    return address;
  }

  /** Waits for the work for as long as the daemon answers pings. Any failure is the host's. */
  <T> T call(String doing, Function<DockerClient, T> work) {
    FutureTask<T> task = inBackground(() -> work.apply(client));
    try {
      while (true) {
        try {
          return resultOf(task, BETWEEN_PINGS);
        } catch (TimeoutException e) {
          ping();
        }
      }
    } catch (ExecutionException e) {
      Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
      String detail = cause instanceof DockerException ? cause.getMessage() : rootMessage(cause);
      throw new HostException(
          address + ": cannot " + doing + ": " + String.valueOf(detail).strip(), cause);
    } finally {
      task.cancel(true);
    }
  }

  /** The raw streams of a container, which spares each reply a hop between threads. */
  Response attach(String container, InputStream input) {
    String path =
        "/v" + version + "/containers/" + container + "/attach?stream=1&stdin=1&stdout=1&stderr=1";
    return http.execute(
        Request.builder().method(Request.Method.POST).path(path).hijackedInput(input).build());
  }

  @Override
  public void close() {
    IOUtils.closeQuietly(http);
  }

  private String negotiate(String newest) {
    if (!newest.matches("1\\.\\d{1,4}")) {
      throw new HostException(address + ": what answers there is not a Docker Engine");
    }
    return "1." + Math.min(Integer.parseInt(newest.substring(2)), NEWEST_MINOR_VERSION);
  }

  /** Returns the newest API version that the daemon speaks. */
  private String ping() {
    FutureTask<String> task =
        inBackground(() -> {
          try (Response response =
              http.execute(Request.builder().method(Request.Method.GET).path("/_ping").build())) {
            return String.valueOf(response.getHeader("Api-Version"));
          }
        });
    try {
      return resultOf(task, SILENCE);
    } catch (TimeoutException e) {
      throw new HostException(
          address + ": Docker has been silent for " + SILENCE.toSeconds() + " s; restart it", e);
    } catch (ExecutionException e) {
      throw new HostException(address + ": " + whyUnreachable(e), e);
    } finally {
      task.cancel(true);
    }
  }

  private String whyUnreachable(Throwable failure) {
    if (address
        .socketFile()
        .filter(socket -> Files.exists(socket) && !Files.isWritable(socket))
        .isPresent()) {
      return "you may not use this Docker; run: sudo usermod -aG docker $USER, then log in again";
    }
    return "Docker does not answer ("
        + rootMessage(failure)
        + "); start Docker Desktop, or run: sudo systemctl start docker";
  }

  private static String rootMessage(Throwable failure) {
    Throwable cause = failure.getCause();
    return cause == null
        ? Objects.requireNonNullElse(failure.getMessage(), failure.toString())
        : rootMessage(cause);
  }

  private static <T> FutureTask<T> inBackground(Callable<T> work) {
    var task = new FutureTask<>(work);
    Thread.ofVirtual().name("docker call").start(task);
    return task;
  }

  private static <T> T resultOf(Future<T> task, Duration patience)
      throws ExecutionException, TimeoutException {
    try {
      return task.get(patience.toMillis(), TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("cancelled while waiting for Docker");
    }
  }
}
