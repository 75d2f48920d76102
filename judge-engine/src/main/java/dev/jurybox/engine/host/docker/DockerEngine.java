package dev.jurybox.engine.host.docker;

import com.github.dockerjava.api.DockerClient;
import com.github.dockerjava.api.command.CreateContainerResponse;
import com.github.dockerjava.api.model.Capability;
import com.github.dockerjava.api.model.HostConfig;
import com.github.dockerjava.api.model.Info;
import com.github.dockerjava.api.model.LogConfig;
import dev.jurybox.engine.HostException;
import dev.jurybox.engine.Progress;
import dev.jurybox.engine.host.Engine;
import dev.jurybox.engine.host.Toolchain;
import dev.jurybox.engine.sandbox.Sandbox;
import dev.jurybox.engine.sandbox.runner.Capacity;
import dev.jurybox.engine.sandbox.runner.RunnerProcess;
import java.io.InputStream;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;

/** Sandboxes as unprivileged containers of one Docker Engine. */
public final class DockerEngine implements Engine {
  /** A live console starts a container within moments of creating it. */
  private static final Duration LEFTOVER_AGE = Duration.ofMinutes(10);

  /**
   * The kernel counts a user's processes across containers, so each container gets users of its
   * own, from within the 65,536 that rootless Docker has.
   */
  private static final int FIRST_USER = 10_000;

  private static final int USER_BLOCKS = 6_000;
  private static final AtomicInteger NEXT_BLOCK =
      new AtomicInteger(ThreadLocalRandom.current().nextInt(USER_BLOCKS));

  private final Daemon daemon;
  private final Containers containers;
  private final Toolchain toolchain;

  private DockerEngine(Daemon daemon, Containers containers, Toolchain toolchain) {
    this.daemon = daemon;
    this.containers = containers;
    this.toolchain = toolchain;
  }

  /** Whether {@link #open} would need no image build. Throws if this Docker cannot judge at all. */
  public static boolean isReady(DockerAddress address, ToolchainImage image) {
    try (Daemon daemon = Daemon.connect(address)) {
      requireFit(daemon);
      return image.findId(daemon).isPresent();
    }
  }

  /** Builds the image and the runner where the host lacks them. */
  public static DockerEngine open(DockerAddress address, ToolchainImage image, Progress progress) {
    Daemon daemon = Daemon.connect(address);
    try {
      Info info = requireFit(daemon);
      String id = image.findId(daemon).orElseGet(() -> image.build(daemon, progress));
      var containers = new Containers(daemon);
      // By the host's clock, which stamped the containers and may differ from ours.
      containers.removeLeftovers(
          OffsetDateTime.parse(info.getSystemTime()).toInstant().minus(LEFTOVER_AGE));
      daemon.call(
          "build the runner", client -> RunnerBuild.ensure(client, containers, id, progress));
      return new DockerEngine(daemon, containers, new Toolchain(id, image.name()));
    } catch (RuntimeException e) {
      daemon.close();
      throw e;
    }
  }

  /** Docker drops a limit that it cannot enforce, and still creates the container. */
  private static Info requireFit(Daemon daemon) {
    Info info = daemon.call("ask Docker what it supports", client -> client.infoCmd().exec());
    if (!"linux".equals(info.getOsType())) {
      throw new HostException(
          daemon.address()
              + ": this Docker runs Windows containers; switch it to Linux containers");
    }
    if (!Objects.equals(info.getMemoryLimit(), true)
        || "none".equals(info.getRawValues().get("CgroupDriver"))) {
      throw new HostException(
          daemon.address()
              + ": this Docker cannot limit memory, so it gets no work; boot its machine with"
              + " cgroup_enable=memory or, for rootless Docker, with cgroup v2 and systemd");
    }
    return info;
  }

  @Override
  public String name() {
    return daemon.address().toString();
  }

  @Override
  public Toolchain toolchain() {
    return toolchain;
  }

  /** Every address that is accepted is a socket, a pipe or the loopback interface. */
  @Override
  public boolean isOwnMachine() {
    return true;
  }

  @Override
  public RunnerProcess launch(Capacity capacity, List<String> arguments, InputStream input) {
    return daemon.call(
        "start a container",
        client -> {
          String id = create(client, capacity, arguments);
          try {
            var attachment = new Attachment(daemon, id, input);
            client.startContainerCmd(id).exec();
            return attachment;
          } catch (RuntimeException e) {
            Containers.remove(client, id);
            throw e;
          }
        });
  }

  @Override
  public void close() {
    containers.removeOwn();
    daemon.close();
  }

  private String create(DockerClient client, Capacity capacity, List<String> arguments) {
    int firstUser =
        FIRST_USER
            + Math.floorMod(NEXT_BLOCK.getAndIncrement(), USER_BLOCKS) * Sandbox.MOST_COMMANDS;
    CreateContainerResponse created =
        containers
            .define(client, toolchain.id(), confinement(capacity))
            .withEntrypoint(
                RunnerBuild.PROGRAM, Containers.STORE, Containers.STORE, String.valueOf(firstUser))
            .withCmd(arguments)
            .withHostName("sandbox")
            .withAttachStdin(true)
            .withStdinOpen(true)
            .withStdInOnce(true)
            .exec();
    for (String warning : Objects.requireNonNullElse(created.getWarnings(), new String[0])) {
      if (warning.contains("memory limit") && warning.contains("discarded")) {
        Containers.remove(client, created.getId());
        throw new HostException(warning);
      }
    }
    return created.getId();
  }

  private static HostConfig confinement(Capacity capacity) {
    Map<String, String> workAreas = new HashMap<>();
    for (int seat = 0; seat < Sandbox.MOST_COMMANDS; seat++) {
      workAreas.put(
          "/work/" + seat, "rw,exec,nosuid,nodev,noatime,size=" + capacity.workArea().bytes());
    }
    return HostConfig.newHostConfig()
        .withAutoRemove(true)
        .withReadonlyRootfs(true)
        .withTmpFs(workAreas)
        .withIpcMode("none")
        .withInit(false)
        .withMemory(capacity.memory().bytes())
        .withMemorySwap(capacity.memory().bytes())
        .withPidsLimit((long) capacity.tasks())
        .withSecurityOpts(List.of("no-new-privileges"))
        .withLogConfig(new LogConfig(LogConfig.LoggingType.NONE))
        .withCapDrop(Capability.ALL)
        .withCapAdd(
            Capability.SETUID,
            Capability.SETGID,
            Capability.KILL,
            Capability.CHOWN,
            Capability.FOWNER,
            Capability.DAC_OVERRIDE);
  }
}
