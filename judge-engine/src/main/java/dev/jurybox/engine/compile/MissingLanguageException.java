package dev.jurybox.engine.compile;

import dev.jurybox.engine.HostException;
import dev.jurybox.engine.host.Host;
import dev.jurybox.engine.language.Language;

/** The host is well, but cannot compile or run one language. */
public final class MissingLanguageException extends HostException {
  private static final long serialVersionUID = 1;

  /** {@code evidence} is what the host said when the language's command was tried. */
  public MissingLanguageException(Host host, Language language, String evidence) {
    super(
        "host %s has no %s (%s); %s"
            .formatted(
                host.name(),
                language.name(),
                evidence.strip().lines().findFirst().orElse("its command fails"),
                remedy(host, language)));
  }

  private static String remedy(Host host, Language language) {
    String image = "add it to the contest's languages, or pass --with " + language.id();
    if (!host.name().equals("local")) {
      return image;
    }
    return language.jars().isEmpty() && !language.packages().isEmpty()
        ? "install it with: sudo apt-get install " + String.join(" ", language.packages())
        : "use a Docker host, and " + image;
  }
}
