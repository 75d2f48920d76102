package dev.jurybox.server.web;

import io.javalin.http.Context;
import java.time.Duration;
import java.util.UUID;
import java.util.regex.Pattern;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.MDC;

/** Gives each request an id, which is on its reply and on every line that is logged for it. */
public final class RequestLog {
  static final String HEADER = "X-Request-ID";

  private static final Logger LOG = LoggerFactory.getLogger(RequestLog.class);
  private static final Pattern USABLE = Pattern.compile("[\\w.:=+/@-]{1,128}");

  private RequestLog() {}

  /** The caller's own id is kept, unless it could forge a header or a line of the log. */
  public static void around(Context http, Runnable handling) {
    String given = http.header(HEADER);
    String id =
        given != null && USABLE.matcher(given).matches() ? given : UUID.randomUUID().toString();
    http.header(HEADER, id);
    long start = System.nanoTime();
    try (MDC.MDCCloseable _ = MDC.putCloseable("requestId", id)) {
      handling.run();
      LOG.atInfo()
          .addKeyValue("method", http.method().name())
          .addKeyValue("path", http.path())
          .addKeyValue("status", http.statusCode())
          .addKeyValue("millis", Duration.ofNanos(System.nanoTime() - start).toMillis())
          .log("Answered a request");
    }
  }
}
