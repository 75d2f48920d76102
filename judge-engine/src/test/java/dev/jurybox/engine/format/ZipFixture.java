package dev.jurybox.engine.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jurybox.engine.Size;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;

/** Writes a zip entry by entry, sound or not. */
final class ZipFixture {
  private final Path path;
  private final ZipArchiveOutputStream zip;

  @SuppressWarnings("PreferCharsetOverload") // That overload is private.
  ZipFixture(Path path, String nameEncoding) throws IOException {
    this.path = path;
    zip = new ZipArchiveOutputStream(path);
    zip.setEncoding(nameEncoding);
    zip.setUseLanguageEncodingFlag(false);
    zip.setLevel(0);
  }

  ZipFixture test(String name) throws IOException {
    return file(name + ".in", "1 2\n").file(name + ".ans", "3\n");
  }

  ZipFixture file(String name, String text) throws IOException {
    return add(new ZipArchiveEntry(name), text.getBytes(UTF_8));
  }

  ZipFixture file(String name, Path content) throws IOException {
    return add(new ZipArchiveEntry(name), Files.readAllBytes(content));
  }

  ZipFixture link(String name, String target) throws IOException {
    ZipArchiveEntry entry = new ZipArchiveEntry(name);
    entry.setUnixMode(UnixStat.LINK_FLAG | UnixStat.DEFAULT_LINK_PERM);
    return add(entry, target.getBytes(UTF_8));
  }

  /** An entry that says it unpacks to {@code size}, and holds nothing. */
  ZipFixture claim(String name, Size size) throws IOException {
    ZipArchiveEntry entry = new ZipArchiveEntry(name);
    entry.setMethod(ZipArchiveEntry.DEFLATED);
    entry.setSize(size.bytes());
    entry.setCompressedSize(0);
    entry.setCrc(0);
    zip.addRawArchiveEntry(entry, InputStream.nullInputStream());
    return this;
  }

  Path finish() throws IOException {
    zip.close();
    return path;
  }

  private ZipFixture add(ZipArchiveEntry entry, byte[] content) throws IOException {
    zip.putArchiveEntry(entry);
    zip.write(content);
    zip.closeArchiveEntry();
    return this;
  }
}
