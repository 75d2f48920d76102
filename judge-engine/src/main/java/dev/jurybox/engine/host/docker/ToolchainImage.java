package dev.jurybox.engine.host.docker;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.dockerjava.api.DockerClient;
import com.github.dockerjava.api.command.BuildImageResultCallback;
import com.github.dockerjava.api.exception.NotFoundException;
import com.github.dockerjava.api.model.BuildResponseItem;
import dev.jurybox.engine.HostException;
import dev.jurybox.engine.Progress;
import dev.jurybox.engine.files.Sha256;
import dev.jurybox.engine.language.Language;
import dev.jurybox.engine.language.Languages;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * An image built from the Dockerfile in the jar.
 *
 * @param packages the Debian packages of the languages
 * @param jars the Maven artifacts of the languages that need some, by language id
 */
public record ToolchainImage(List<String> packages, Map<String, List<String>> jars) {
  /** Checkers are written in these, and one may be imported when there is no internet any more. */
  private static final List<String> FOR_THE_JURY = List.of("cpp", "python3");

  private static final Set<String> IN_EVERY_IMAGE = Set.of("gcc", "libc6-dev");

  /** C, C++, Java and Python 3. */
  public static final ToolchainImage USUAL = of(Languages.standard());

  /** The image that holds these languages, and no others but the jury's. */
  public static ToolchainImage of(Languages languages) {
    List<Language> all = new ArrayList<>(languages.all());
    all.addAll(Languages.builtIn().only(FOR_THE_JURY).all());
    return new ToolchainImage(
        all.stream()
            .flatMap(language -> language.packages().stream())
            .filter(name -> !IN_EVERY_IMAGE.contains(name))
            .distinct()
            .toList(),
        all.stream()
            .filter(language -> !language.jars().isEmpty())
            .collect(Collectors.toMap(Language::id, Language::jars)));
  }

  /** Follows from the recipe, so a changed recipe is never mistaken for an image already built. */
  public String name() {
    String recipe = Sha256.of(dockerfile()) + new TreeSet<>(packages) + new TreeMap<>(jars);
    return "jurybox/toolchain:" + Sha256.of(recipe.getBytes(UTF_8)).substring(0, 12);
  }

  Optional<String> findId(Daemon daemon) {
    return daemon.call(
        "look for the toolchain image",
        client -> {
          try {
            return Optional.ofNullable(client.inspectImageCmd(name()).exec().getId());
          } catch (NotFoundException e) {
            return Optional.empty();
          }
        });
  }

  /** Returns the image's id. The base image is pulled only if the host lacks it. */
  String build(Daemon daemon, Progress progress) {
    String step = "Building the toolchain image on " + daemon.address() + ", which is done once";
    progress.report(step);
    Map<String, byte[]> context = context();
    daemon.call(
        "build the toolchain image, which needs the internet once",
        client -> build(client, context, new BuildLog(step, progress)));
    return findId(daemon)
        .orElseThrow(() -> new HostException(daemon.address() + ": the built image is gone"));
  }

  private String build(DockerClient client, Map<String, byte[]> context, BuildLog log) {
    try (log) {
      return client
          .buildImageCmd(Tar.of(context))
          .withTags(Set.of(name()))
          .withBuildArg("PACKAGES", String.join(" ", packages))
          .withNetworkMode("host")
          .withForcerm(true)
          .exec(log)
          .awaitImageId();
    } catch (IOException | RuntimeException e) {
      throw new HostException(e.getMessage() + "\n" + log.complaints());
    }
  }

  private Map<String, byte[]> context() {
    Map<String, byte[]> files = new TreeMap<>();
    files.put("Dockerfile", dockerfile());
    // Docker cannot copy a folder that has no file.
    files.put("jars/.keep", new byte[0]);
    jars.forEach((language, artifacts) ->
        artifacts.stream()
            .flatMap(artifact -> MavenJars.fetch(artifact).entrySet().stream())
            .forEach(jar -> files.put("jars/" + language + "/" + jar.getKey(), jar.getValue())));
    return files;
  }

  private static byte[] dockerfile() {
    try (InputStream file = ToolchainImage.class.getResourceAsStream("Dockerfile")) {
      return Objects.requireNonNull(file).readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Reads progress from apt, which fetches, unpacks and sets up each package. */
  private static final class BuildLog extends BuildImageResultCallback {
    private static final Pattern PLAN = Pattern.compile("(\\d+) upgraded, (\\d+) newly installed");
    private static final Pattern STAGE = Pattern.compile("^(Get:|Unpacking |Setting up )");

    private final String step;
    private final Progress progress;
    private final StringBuilder complaints = new StringBuilder();
    private long done;
    private long total;

    BuildLog(String step, Progress progress) {
      this.step = step;
      this.progress = progress;
    }

    @Override
    public void onNext(BuildResponseItem item) {
      super.onNext(item);
      Objects.requireNonNullElse(item.getStream(), "").lines().forEach(this::read);
    }

    synchronized String complaints() {
      return complaints.toString();
    }

    private synchronized void read(String line) {
      Matcher plan = PLAN.matcher(line);
      if (plan.find()) {
        total = 3 * (Long.parseLong(plan.group(1)) + Long.parseLong(plan.group(2)));
      } else if (total > 0 && STAGE.matcher(line).find()) {
        progress.report(step, Math.min(++done, total), total);
      } else if (line.contains("E: ") || line.contains("W: ")) {
        complaints.append(line.replaceAll("\\e\\[\\d+m", "")).append('\n');
      }
    }
  }
}
