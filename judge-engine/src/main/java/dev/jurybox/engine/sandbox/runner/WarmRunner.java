package dev.jurybox.engine.sandbox.runner;

import dev.jurybox.engine.HostException;
import dev.jurybox.engine.Size;
import dev.jurybox.engine.sandbox.Command;
import dev.jurybox.engine.sandbox.Limits;
import dev.jurybox.engine.sandbox.Outcome;
import dev.jurybox.engine.sandbox.Sandbox;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a runner ready for one slot. It is launched on first use, and replaced when it has failed,
 * is too small for a run, or has served its share of jobs.
 */
public final class WarmRunner implements AutoCloseable {
  private final String host;
  private final Launcher launcher;
  private final int cpu;
  private final int jobsPerSandbox;

  private Capacity capacity = Capacity.USUAL;
  private int jobs;
  private volatile @Nullable Stage stage;
  private volatile boolean closed;

  /**
   * @param host its name, for messages
   * @param cpu the one to pin the runner and its programs to, if any
   */
  public WarmRunner(String host, Launcher launcher, OptionalInt cpu, int jobsPerSandbox) {
    this.host = host;
    this.launcher = launcher;
    this.cpu = cpu.orElse(-1);
    this.jobsPerSandbox = jobsPerSandbox;
  }

  /** Proves that a sandbox starts and runs a program, and learns where. */
  public static Machine probe(String host, Launcher launcher) {
    try (Link link = new Link(host, launcher, Capacity.USUAL, -1)) {
      Machine machine = link.awaitGreeting();
      Limits limits = Limits.of(Duration.ofSeconds(10), Size.ofMib(64), Size.ofKib(1));
      Command command = Command.of(List.of("true"), limits);
      Outcome outcome =
          new Stage(link).start(List.of(command), List.of(), false).await().getFirst();
      if (!outcome.succeeded()) {
        throw link.fail("a trivial program ended as " + outcome.ending() + " " + outcome.stderr());
      }
      return machine;
    }
  }

  /**
   * The sandbox for one job.
   *
   * @param toolchain separates the kept artefacts of different compilers
   * @param whenClosed runs once, when the job has handed the sandbox back
   */
  public Sandbox lend(String toolchain, Runnable whenClosed) {
    return new RunnerSandbox(this, toolchain, whenClosed);
  }

  Stage stageFor(List<Command> commands) {
    Capacity needed = capacity.grownTo(Capacity.neededBy(commands));
    Stage current = stage;
    if (current != null && current.link().isOpen() && needed.equals(capacity)) {
      return current;
    }
    discard();
    requireNotClosed();
    capacity = needed;
    jobs = 0;
    Stage fresh = new Stage(new Link(host, launcher, capacity, cpu));
    stage = fresh;
    requireNotClosed();
    fresh.link().awaitGreeting();
    return fresh;
  }

  void endJob() {
    Stage current = stage;
    if (++jobs >= jobsPerSandbox) {
      discard();
    } else if (current != null) {
      try {
        current.wipe();
      } catch (HostException | CancellationException e) {
        // The job's results stand, and the next job gets a new sandbox.
        discard();
      }
    }
  }

  void discard() {
    Stage current = stage;
    if (current != null) {
      current.link().close();
    }
  }

  /** From any thread. A run in progress ends with a {@link HostException}. */
  @Override
  public void close() {
    closed = true;
    discard();
  }

  private void requireNotClosed() {
    if (closed) {
      discard();
      throw new HostException(host + ": the host was closed");
    }
  }
}
