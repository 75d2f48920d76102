package dev.jurybox.engine.host.open;

import dev.jurybox.engine.host.AllowedImages;
import dev.jurybox.engine.host.docker.ImageFacts;
import java.util.Optional;

/**
 * Which image a Docker host must have. One that lacks it gets it from another host of the request,
 * or from the console's own copy, before a build is thought of.
 *
 * @param toolchainId the very image that a contest has recorded; no build can make that again
 * @param mayBuild whether to build where no copy is found, which needs the internet
 */
public record ImagePolicy(AllowedImages allowed, Optional<String> toolchainId, boolean mayBuild) {
  public static final ImagePolicy USUAL =
      new ImagePolicy(AllowedImages.USUAL, Optional.empty(), true);

  public ImagePolicy allowing(AllowedImages only) {
    return new ImagePolicy(only, toolchainId, mayBuild);
  }

  public ImagePolicy requiring(String id) {
    return new ImagePolicy(allowed, Optional.of(id), false);
  }

  public ImagePolicy withoutBuilding() {
    return new ImagePolicy(allowed, toolchainId, false);
  }

  boolean accepts(ImageFacts image) {
    return allowed.allows(image.name())
        && toolchainId.map(image.toolchain().id()::equals).orElse(true);
  }
}
