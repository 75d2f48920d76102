package dev.jurybox.engine.host.docker;

import com.github.dockerjava.api.DockerClient;
import com.github.dockerjava.api.command.CreateContainerCmd;
import com.github.dockerjava.api.exception.ConflictException;
import com.github.dockerjava.api.exception.NotFoundException;
import com.github.dockerjava.api.model.Container;
import com.github.dockerjava.api.model.HostConfig;
import com.github.dockerjava.api.model.Mount;
import com.github.dockerjava.api.model.MountType;
import dev.jurybox.engine.HostException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.function.Predicate;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The containers of one console on one host, told from all others by their label. */
final class Containers {
  static final String LABEL = "dev.jurybox.console";
  static final String STORE = "/store";

  private static final Logger LOG = LoggerFactory.getLogger(Containers.class);
  private static final String VOLUME = "jurybox-store";

  private final Daemon daemon;
  private final String console = UUID.randomUUID().toString();

  Containers(Daemon daemon) {
    this.daemon = daemon;
  }

  /** With the label, the host's store, and no network. */
  CreateContainerCmd define(DockerClient client, String image, HostConfig host) {
    Mount store = new Mount().withType(MountType.VOLUME).withSource(VOLUME).withTarget(STORE);
    return client
        .createContainerCmd(image)
        .withLabels(Map.of(LABEL, console))
        .withUser("0:0")
        .withHostConfig(host.withNetworkMode("none").withMounts(List.of(store)));
  }

  /**
   * A dead console's runners exit by themselves, and Docker removes their containers. What can
   * remain is a container that is not running, which a live console never leaves so for long.
   */
  static boolean isLeftover(Container container, Instant createdBefore) {
    return container.getLabels().containsKey(LABEL)
        && Set.of("created", "exited", "dead").contains(container.getState())
        && Instant.ofEpochSecond(container.getCreated()).isBefore(createdBefore);
  }

  void removeLeftovers(Instant createdBefore) {
    removeAll(LABEL, container -> isLeftover(container, createdBefore));
  }

  void removeOwn() {
    try {
      removeAll(LABEL + "=" + console, _ -> true);
    } catch (HostException | CancellationException e) {
      LOG.debug("The containers are left to end by themselves", e);
    }
  }

  static void remove(DockerClient client, String id) {
    try {
      client.removeContainerCmd(id).withForce(true).exec();
    } catch (NotFoundException | ConflictException e) {
      LOG.debug("Docker is already removing {}", id, e);
    }
  }

  private void removeAll(String label, Predicate<Container> unwanted) {
    daemon.call(
        "remove old containers",
        client -> {
          List<Container> labelled =
              client.listContainersCmd().withShowAll(true).withLabelFilter(List.of(label)).exec();
          labelled.stream()
              .filter(unwanted)
              .forEach(container -> remove(client, container.getId()));
          return labelled;
        });
  }
}
