package dev.jurybox.app.ui.kit;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Lets the user choose files. An empty answer means that they cancelled. */
public interface FilePicker {
  /** {@code patterns} are such as {@code *.zip}; with none, any file will do. */
  List<Path> openFiles(String title, String... patterns);

  Optional<Path> openFolder(String title);

  Optional<Path> saveFile(String title, String suggestedName);
}
