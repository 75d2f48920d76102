package dev.jurybox.app.ui;

import dev.jurybox.app.ui.kit.FilePicker;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Stands in for the platform's file dialogs, which no robot can drive. */
public final class ScriptedFiles implements FilePicker {
  private final Queue<List<Path>> answers = new ConcurrentLinkedQueue<>();

  /** What the user chooses in the next dialog; nothing, to cancel it. */
  public void willChoose(Path... paths) {
    answers.add(List.of(paths));
  }

  @Override
  public List<Path> openFiles(String title, String... patterns) {
    return answers.remove();
  }

  @Override
  public Optional<Path> openFolder(String title) {
    return answers.remove().stream().findFirst();
  }

  @Override
  public Optional<Path> saveFile(String title, String suggestedName) {
    return openFolder(title);
  }
}
