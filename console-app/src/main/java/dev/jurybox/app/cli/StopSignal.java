package dev.jurybox.app.cli;

import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Lets a command tidy up after Ctrl-C or {@code kill}, which reach it as an interrupt. */
final class StopSignal {
  private static final Duration PATIENCE = Duration.ofSeconds(20);

  /** Never seen: the JVM is already exiting with the signal's own status. */
  private static final int STOPPED = 130;

  private final Thread worker = Thread.currentThread();
  private final CountDownLatch ended = new CountDownLatch(1);
  private volatile boolean received;

  private StopSignal() {}

  static int guard(Callable<Integer> command) throws Exception {
    return new StopSignal().run(command);
  }

  private int run(Callable<Integer> command) throws Exception {
    var hook = new Thread(this::stop, "stop-signal");
    Runtime.getRuntime().addShutdownHook(hook);
    try {
      return command.call();
    } catch (Exception e) {
      if (received || e instanceof InterruptedException) {
        return STOPPED;
      }
      throw e;
    } finally {
      ended.countDown();
      if (!received) {
        Runtime.getRuntime().removeShutdownHook(hook);
      }
    }
  }

  private void stop() {
    received = true;
    worker.interrupt();
    try {
      var _ = ended.await(PATIENCE.toSeconds(), TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
