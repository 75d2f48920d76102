package dev.jurybox.contest.similarity;

import dev.jurybox.engine.BadInputException;
import dev.jurybox.plagiarism.folder.Layout;
import dev.jurybox.plagiarism.folder.SourceFolder;
import dev.jurybox.plagiarism.folder.UnusableInputException;
import dev.jurybox.plagiarism.review.Names;
import dev.jurybox.plagiarism.source.Progress;
import dev.jurybox.plagiarism.source.SourceSet;
import dev.jurybox.plagiarism.source.Template;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** A folder or zip of submissions, as it was when it was read. Nothing is ever written there. */
public record FolderCorpus(String title, SourceFolder folder) implements Corpus {
  public static FolderCorpus read(Path path, Progress progress)
      throws IOException, InterruptedException {
    try {
      return new FolderCorpus(
          Objects.toString(path.toAbsolutePath().normalize().getFileName(), ""),
          SourceFolder.read(path, progress));
    } catch (UnusableInputException e) {
      throw new BadInputException(String.valueOf(e.getMessage()), e);
    }
  }

  @Override
  public Optional<Layout> layout() {
    return Optional.of(folder.layout());
  }

  @Override
  public SourceSet submissions(Optional<Layout> chosen, Progress progress) {
    return folder.submissions(chosen.orElseGet(folder::layout));
  }

  @Override
  public List<Template> starterCode() {
    return List.of();
  }

  @Override
  public Names names() {
    return Names.IDS;
  }
}
