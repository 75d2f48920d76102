package dev.jurybox.engine.host;

import dev.jurybox.engine.BadInputException;
import dev.jurybox.engine.HostException;

/** The host is well, but cannot start an image that a problem names. The message has the fix. */
public final class UnavailableImageException extends HostException {
  private static final long serialVersionUID = 1;

  private UnavailableImageException(String message) {
    super(message);
  }

  public static UnavailableImageException missing(String host, String image) {
    String fix =
        StockImage.named(image)
            .map(stock ->
                "with internet there, run: jurybox image build --image "
                    + stock.id()
                    + " --host "
                    + host
                    + "; without")
            .orElse("build it there with docker build; or");
    return new UnavailableImageException(
        "%1$s lacks the image %2$s; %3$s, export it from a host that has it, and run: jurybox image import FILE --host %1$s"
            .formatted(host, image, fix));
  }

  public static UnavailableImageException notAllowed(BadInputException refusal) {
    return new UnavailableImageException(
        refusal.getMessage()
            + " (for a contest, with jurybox host allow or on the Hosts screen; otherwise with --allow-image)");
  }

  public static UnavailableImageException needsDocker(String image) {
    String id = StockImage.named(image).map(StockImage::id).orElse("");
    return new UnavailableImageException(
        "this problem needs Docker: the local sandbox cannot give what the image %s promises; judge on a Docker host%s"
            .formatted(
                image,
                id.isEmpty() ? " that has it" : ", after: jurybox image build --image " + id));
  }
}
