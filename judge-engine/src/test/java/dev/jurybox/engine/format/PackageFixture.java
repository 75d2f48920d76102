package dev.jurybox.engine.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jurybox.engine.files.FileStore;
import dev.jurybox.engine.problem.Problem;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** Writes a package for a test, file by file. The shortcuts follow the legacy ICPC format. */
public final class PackageFixture {
  private final Path folder;
  private int tests;

  private PackageFixture(Path folder) {
    this.folder = folder;
  }

  /** An empty folder, for a package of any format. */
  public static PackageFixture in(Path folder) {
    return new PackageFixture(folder);
  }

  /** A legacy package with no tests and no time limit yet. */
  public static PackageFixture legacy(Path folder) {
    return in(folder).file("problem.yaml", "name: " + folder.getFileName() + "\n");
  }

  /** Add two numbers, in one second and 256 MiB: tests sample/1, secret/001 and secret/002. */
  public static PackageFixture sum(Path folder) {
    return legacy(folder)
        .yaml("limits:\n  memory: 256")
        .timeLimit(1)
        .test("sample/1", "1 2\n", "3\n")
        .test("20 22\n", "42\n")
        .test("-5 5\n", "0\n");
  }

  /** Adds lines to problem.yaml. */
  public PackageFixture yaml(String lines) {
    try {
      return file("problem.yaml", Files.readString(folder.resolve("problem.yaml")) + lines + "\n");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public PackageFixture timeLimit(double seconds) {
    return file(".timelimit", seconds + "\n");
  }

  /** Adds the next of secret/001, secret/002 and so on. */
  public PackageFixture test(String input, String answer) {
    return test(String.format(Locale.ROOT, "secret/%03d", ++tests), input, answer);
  }

  public PackageFixture test(String name, String input, String answer) {
    return file("data/" + name + ".in", input).file("data/" + name + ".ans", answer);
  }

  /** {@code validation} is "custom", "custom interactive" or the like. */
  public PackageFixture validator(String validation, String fileName, String source) {
    return yaml("validation: " + validation).file("output_validators/" + fileName, source);
  }

  /** {@code path} is like "accepted/sum.c". */
  public PackageFixture solution(String path, String source) {
    return file("submissions/" + path, source);
  }

  public PackageFixture file(String path, String text) {
    return file(path, text.getBytes(UTF_8));
  }

  public PackageFixture file(String path, byte[] bytes) {
    try {
      Path file = folder.resolve(path);
      Files.createDirectories(file.getParent());
      Files.write(file, bytes);
      return this;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public Path path() {
    return folder;
  }

  public Problem read(FileStore store) {
    return Packages.read(folder, store).problem();
  }
}
