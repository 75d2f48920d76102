package dev.jurybox.contest.similarity;

import dev.jurybox.plagiarism.folder.Layout;
import dev.jurybox.plagiarism.review.Names;
import dev.jurybox.plagiarism.source.Progress;
import dev.jurybox.plagiarism.source.SourceSet;
import dev.jurybox.plagiarism.source.Template;
import java.util.List;
import java.util.Optional;

/** The submissions under review. One thread at a time may read them. */
public sealed interface Corpus permits ContestCorpus, FolderCorpus {
  String title();

  /** The layout that a folder seems to have; a contest has none. */
  Optional<Layout> layout();

  /** As they are now. {@code chosen} overrules {@link #layout}. */
  SourceSet submissions(Optional<Layout> chosen, Progress progress) throws InterruptedException;

  /** The templates that come with the problems. */
  List<Template> starterCode();

  Names names();
}
