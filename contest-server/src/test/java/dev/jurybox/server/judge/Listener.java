package dev.jurybox.server.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** A site on loopback that keeps the callbacks that it gets. */
final class Listener implements AutoCloseable {
  record Heard(String path, Headers headers, String body) {}

  private final HttpServer server =
      HttpServer.create(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0), 0);
  private final List<Heard> heard = new CopyOnWriteArrayList<>();
  private volatile int status = 200;

  Listener() throws IOException {
    server.createContext(
        "/",
        exchange -> {
          try (exchange) {
            int answer = status;
            heard.add(
                new Heard(
                    exchange.getRequestURI().getPath(),
                    exchange.getRequestHeaders(),
                    new String(exchange.getRequestBody().readAllBytes(), UTF_8)));
            exchange.getResponseHeaders().add("Location", "/elsewhere");
            exchange.sendResponseHeaders(answer, -1);
          }
        });
    server.start();
  }

  int port() {
    return server.getAddress().getPort();
  }

  String url(String host) {
    return "http://" + host + ":" + port() + "/done";
  }

  void answerWith(int changed) {
    status = changed;
  }

  List<Heard> heard() {
    return heard;
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
