package dev.jurybox.engine.files;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.jurybox.engine.BadInputException;
import dev.jurybox.engine.Progress;
import dev.jurybox.engine.Size;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.UUID;

/**
 * A folder of files named by SHA-256. A file appears whole or not at all and never changes, so any
 * number of threads and processes can share one store.
 */
public final class FileStore {
  private final Path root;
  private final boolean durable;

  private FileStore(Path root, boolean durable) {
    this.root = root;
    this.durable = durable;
  }

  /** A store whose files have reached the disk by the time {@code put} returns. */
  public static FileStore durable(Path root) {
    return new FileStore(root, true);
  }

  /** A faster store for files that need not outlive a power cut. */
  public static FileStore scratch(Path root) {
    return new FileStore(root, false);
  }

  /** Waits until the names in a folder have reached the disk. */
  public static void syncFolder(Path folder) throws IOException {
    // Windows cannot open a folder, and its file system journals a rename by itself.
    if (folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      try (FileChannel channel = FileChannel.open(folder, READ)) {
        channel.force(true);
      }
    }
  }

  public Blob put(byte[] bytes) {
    Blob blob = new Blob(Sha256.of(bytes), new Size(bytes.length));
    return !durable && contains(blob) ? blob : put(new ByteArrayInputStream(bytes));
  }

  /** Reads {@code content} to its end, and leaves it open. */
  public Blob put(InputStream content) {
    Path incoming = root.resolve("incoming-" + UUID.randomUUID());
    try {
      Files.createDirectories(root);
      try {
        Blob blob = write(content, incoming);
        publish(incoming, blob);
        return blob;
      } finally {
        Files.deleteIfExists(incoming);
      }
    } catch (IOException e) {
      throw new UncheckedIOException("cannot store a file in " + root + ": " + e.getMessage(), e);
    }
  }

  /** Copies what this store lacks of {@code blobs}. */
  public void takeFrom(FileStore source, List<Blob> blobs, Progress progress) {
    int done = 0;
    for (Blob blob : blobs) {
      progress.report("Storing the files", done++, blobs.size());
      if (!contains(blob)) {
        try (InputStream content = source.open(blob)) {
          if (!put(content).equals(blob)) {
            throw new BadInputException(
                source.path(blob) + " is damaged; restore it from a backup");
          }
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
    }
  }

  public boolean contains(Blob blob) {
    return Files.exists(path(blob));
  }

  /** The caller must know that nothing needs it, and that nobody is about to. */
  public void delete(Blob blob) {
    try {
      Files.deleteIfExists(path(blob));
    } catch (IOException e) {
      throw new UncheckedIOException("cannot delete the stored file " + path(blob), e);
    }
  }

  /** Where the bytes are, for reading only. */
  public Path path(Blob blob) {
    return root.resolve(blob.sha256().substring(0, 2)).resolve(blob.sha256());
  }

  public InputStream open(Blob blob) {
    try {
      return Files.newInputStream(path(blob));
    } catch (IOException e) {
      throw unreadable(blob, e);
    }
  }

  /** The first {@code most} bytes, or all of them where there are fewer. */
  public byte[] readStart(Blob blob, Size most) {
    try (InputStream content = open(blob)) {
      return content.readNBytes(Math.toIntExact(most.bytes()));
    } catch (IOException e) {
      throw unreadable(blob, e);
    }
  }

  public byte[] read(Blob blob) {
    return readStart(blob, blob.size());
  }

  private Blob write(InputStream content, Path file) throws IOException {
    MessageDigest digest = Sha256.newDigest();
    try (FileChannel channel = FileChannel.open(file, CREATE_NEW, WRITE)) {
      long length =
          new DigestInputStream(content, digest).transferTo(Channels.newOutputStream(channel));
      if (durable) {
        channel.force(true);
      }
      return new Blob(HexFormat.of().formatHex(digest.digest()), new Size(length));
    }
  }

  private void publish(Path incoming, Blob blob) throws IOException {
    Path target = path(blob);
    Path folder = Files.createDirectories(root.resolve(blob.sha256().substring(0, 2)));
    if (!Files.exists(target)) {
      try {
        Files.move(incoming, target, ATOMIC_MOVE);
      } catch (FileSystemException e) {
        // Windows refuses to replace the same bytes that another has just put, and is reading.
        if (!Files.exists(target)) {
          throw e;
        }
      }
    }
    // Also when the file was there: whoever put it may not have synced its name yet.
    if (durable) {
      syncFolder(folder);
      syncFolder(root);
    }
  }

  private UncheckedIOException unreadable(Blob blob, IOException cause) {
    return new UncheckedIOException("cannot read the stored file " + path(blob), cause);
  }
}
