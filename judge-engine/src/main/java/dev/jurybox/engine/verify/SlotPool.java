package dev.jurybox.engine.verify;

import dev.jurybox.engine.host.Slot;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Spreads a list of jobs over slots, each of which takes the next job when it is free. */
public record SlotPool(List<Slot> slots) {
  public SlotPool {
    slots = List.copyOf(slots);
  }

  public static SlotPool of(Slot slot) {
    return new SlotPool(List.of(slot));
  }

  public <T, R> List<R> map(List<T> jobs, BiFunction<Slot, T, R> work) {
    return map(jobs, work, _ -> {});
  }

  /**
   * Results are heard on the calling thread, in the order of the jobs. A failure is thrown in its
   * turn, and stops the work that is left.
   */
  public <T, R> List<R> map(List<T> jobs, BiFunction<Slot, T, R> work, Consumer<R> listener) {
    List<CompletableFuture<R>> futures =
        jobs.stream().map(_ -> new CompletableFuture<R>()).toList();
    var next = new AtomicInteger();
    try (ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor()) {
      try {
        for (Slot slot : slots) {
          threads.execute(() -> {
            for (int at = next.getAndIncrement(); at < jobs.size(); at = next.getAndIncrement()) {
              T job = jobs.get(at);
              var _ = futures.get(at).completeAsync(() -> work.apply(slot, job), Runnable::run);
            }
          });
        }
        List<R> results = new ArrayList<>();
        for (CompletableFuture<R> future : futures) {
          results.add(await(future));
          listener.accept(results.getLast());
        }
        return results;
      } finally {
        next.set(jobs.size());
        threads.shutdownNow();
      }
    }
  }

  private static <R> R await(CompletableFuture<R> future) {
    try {
      return future.get();
    } catch (ExecutionException e) {
      throw ExceptionUtils.asRuntimeException(e.getCause());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("interrupted while judging");
    }
  }
}
