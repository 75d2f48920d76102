package dev.jurybox.app.ui.kit;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** The platform's own file dialogs, which start where the last one ended. */
public final class SystemFilePicker implements FilePicker {
  private final Window owner;
  private @Nullable File lastFolder;

  public SystemFilePicker(Window owner) {
    this.owner = owner;
  }

  @Override
  public List<Path> openFiles(String title, String... patterns) {
    FileChooser chooser = chooser(title);
    if (patterns.length > 0) {
      chooser
          .getExtensionFilters()
          .add(new FileChooser.ExtensionFilter(String.join(", ", patterns), patterns));
    }
    List<File> files = chooser.showOpenMultipleDialog(owner);
    return files == null ? List.of() : files.stream().map(this::remember).toList();
  }

  @Override
  public Optional<Path> openFolder(String title) {
    DirectoryChooser chooser = new DirectoryChooser();
    chooser.setTitle(title);
    chooser.setInitialDirectory(start());
    return Optional.ofNullable(chooser.showDialog(owner)).map(this::remember);
  }

  @Override
  public Optional<Path> saveFile(String title, String suggestedName) {
    FileChooser chooser = chooser(title);
    chooser.setInitialFileName(suggestedName);
    return Optional.ofNullable(chooser.showSaveDialog(owner)).map(this::remember);
  }

  private FileChooser chooser(String title) {
    FileChooser chooser = new FileChooser();
    chooser.setTitle(title);
    chooser.setInitialDirectory(start());
    return chooser;
  }

  /** JavaFX throws when given a folder that has gone, such as on a USB stick. */
  private @Nullable File start() {
    return lastFolder != null && lastFolder.isDirectory() ? lastFolder : null;
  }

  private Path remember(File file) {
    lastFolder = file.getParentFile();
    return file.toPath();
  }
}
