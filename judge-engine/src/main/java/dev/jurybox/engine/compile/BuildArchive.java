package dev.jurybox.engine.compile;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jurybox.engine.sandbox.Content;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/** A build as a zip, whose checksums show damage. The log comes last, so a cut shows too. */
final class BuildArchive {
  private static final String SUCCEEDED = "succeeded";
  private static final String FAILED = "failed";
  private static final String EXECUTABLE = "executable/";
  private static final String PLAIN = "plain/";

  private BuildArchive() {}

  static void write(Build build, Path archive) throws IOException {
    try (var zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(archive)))) {
      zip.setLevel(Deflater.NO_COMPRESSION);
      for (Map.Entry<String, Content> file : build.files().entrySet()) {
        String kind = file.getValue().executable() ? EXECUTABLE : PLAIN;
        zip.putNextEntry(new ZipEntry(kind + file.getKey()));
        zip.write(file.getValue().readAll());
      }
      zip.putNextEntry(new ZipEntry(build.succeeded() ? SUCCEEDED : FAILED));
      zip.write(build.log().getBytes(UTF_8));
    }
  }

  static Build read(Path archive) throws IOException {
    Map<String, Content> files = new TreeMap<>();
    try (var zip = new ZipInputStream(new BufferedInputStream(Files.newInputStream(archive)))) {
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        String name = entry.getName();
        byte[] bytes = zip.readAllBytes();
        if (name.equals(SUCCEEDED) || name.equals(FAILED)) {
          return new Build(name.equals(SUCCEEDED), true, new String(bytes, UTF_8), files);
        }
        files.put(
            name.substring(name.indexOf('/') + 1),
            Content.of(bytes).asExecutable(name.startsWith(EXECUTABLE)));
      }
    }
    throw new IOException("it is cut short");
  }
}
