package dev.jurybox.engine.host.open;

import dev.jurybox.engine.BadInputException;
import dev.jurybox.engine.HostException;
import dev.jurybox.engine.Progress;
import dev.jurybox.engine.host.Cores;
import dev.jurybox.engine.host.Engine;
import dev.jurybox.engine.host.Host;
import dev.jurybox.engine.host.docker.DockerAddress;
import dev.jurybox.engine.host.docker.DockerEngine;
import dev.jurybox.engine.host.docker.DockerFinder;
import dev.jurybox.engine.host.docker.ToolchainImage;
import dev.jurybox.engine.host.local.LocalEngine;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Opens hosts for the command line and the window alike. This can take minutes, and be interrupted.
 */
public final class HostOpener {
  private static final String NO_DOCKER =
      "Docker: none was found; install Docker Desktop or, on Debian or Ubuntu, run: sudo apt-get install docker.io";

  private final DockerFinder finder;
  private final Path cache;

  /**
   * @param environment tells where the user's Docker and home folder are
   * @param cache where the local host keeps its runner and inputs
   */
  public HostOpener(Map<String, String> environment, Path cache) {
    this(new DockerFinder(environment, Path.of("/")), cache);
  }

  HostOpener(DockerFinder finder, Path cache) {
    this.finder = finder;
    this.cache = cache;
  }

  /**
   * Opens every host that is named, or none. With no names: the user's Docker if it has the image,
   * otherwise the local sandbox, otherwise Docker after building the image. Reports what it opened.
   */
  public Hosts open(HostRequest request, Progress progress) {
    request.addresses().stream()
        .filter(name -> !name.equals(LocalEngine.NAME))
        .forEach(DockerAddress::parse);
    var cores = new Cores();
    List<Host> opened = new ArrayList<>();
    try {
      Function<String, Host> opening = address -> openOne(address, request, cores, progress);
      if (request.addresses().isEmpty()) {
        opened.add(choose(request, opening));
      }
      request.addresses().forEach(address -> opened.add(opening.apply(address)));
    } catch (RuntimeException e) {
      opened.forEach(Host::close);
      throw e;
    }
    opened.forEach(host -> progress.report("Judging on " + describe(host)));
    return new Hosts(List.copyOf(opened));
  }

  /**
   * Tries each host that is named or, with no names, each that could be chosen. Builds no image.
   */
  public List<Checkup> examine(HostRequest request, Progress progress) {
    List<String> addresses = request.addresses();
    if (!addresses.isEmpty()) {
      return addresses.stream().map(address -> examineOne(address, request, progress)).toList();
    }
    Checkup docker;
    try {
      docker = examineOne(usersDocker(), request, progress);
    } catch (HostException | BadInputException e) {
      docker = new Checkup("docker", Checkup.State.UNUSABLE, String.valueOf(e.getMessage()));
    }
    return List.of(docker, examineOne(LocalEngine.NAME, request, progress));
  }

  private Checkup examineOne(String address, HostRequest request, Progress progress) {
    try {
      if (!address.equals(LocalEngine.NAME) && !hasImage(address, request)) {
        return new Checkup(
            address,
            Checkup.State.NEEDS_IMAGE,
            address
                + ": the toolchain image is not built yet; judge once with --host "
                + address
                + " while there is internet");
      }
      try (Host host = openOne(address, request, new Cores(), progress)) {
        return new Checkup(address, Checkup.State.READY, describe(host));
      }
    } catch (HostException e) {
      return new Checkup(address, Checkup.State.UNUSABLE, String.valueOf(e.getMessage()));
    }
  }

  private Host choose(HostRequest request, Function<String, Host> opening) {
    List<String> obstacles = new ArrayList<>();
    Optional<String> unbuilt = Optional.empty();
    try {
      String docker = usersDocker();
      if (hasImage(docker, request)) {
        return opening.apply(docker);
      }
      unbuilt = Optional.of(docker);
    } catch (HostException | BadInputException e) {
      obstacles.add(String.valueOf(e.getMessage()));
    }
    for (String address : Stream.concat(Stream.of(LocalEngine.NAME), unbuilt.stream()).toList()) {
      try {
        return opening.apply(address);
      } catch (HostException e) {
        obstacles.add(String.valueOf(e.getMessage()));
      }
    }
    throw new HostException(
        "no sandbox works on this machine; either fix is enough.\n" + String.join("\n", obstacles));
  }

  private String usersDocker() {
    return finder.find().orElseThrow(() -> new HostException(NO_DOCKER));
  }

  private static boolean hasImage(String address, HostRequest request) {
    return DockerEngine.isReady(
        DockerAddress.parse(address), ToolchainImage.of(request.languages()));
  }

  private Host openOne(String address, HostRequest request, Cores cores, Progress progress) {
    List<Path> home = Stream.ofNullable(finder.environment().get("HOME")).map(Path::of).toList();
    Engine engine =
        address.equals(LocalEngine.NAME)
            ? LocalEngine.open(cache, request.hiding(home).secrets(), progress)
            : DockerEngine.open(
                DockerAddress.parse(address), ToolchainImage.of(request.languages()), progress);
    return Host.open(engine, cores, request.slots(), request.jobsPerSandbox());
  }

  private static String describe(Host host) {
    int slots = host.slots().size();
    return "%s, with %s and %d slot%s%s"
        .formatted(
            host.name(),
            host.toolchain().description(),
            slots,
            slots == 1 ? "" : "s",
            host.slots().getFirst().fair()
                ? ""
                : " (more than its free cores, so times are not fair)");
  }
}
