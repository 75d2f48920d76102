package dev.jurybox.contest.similarity;

import dev.jurybox.plagiarism.SimilarityCheck;
import dev.jurybox.plagiarism.folder.Layout;
import dev.jurybox.plagiarism.source.Progress;
import dev.jurybox.plagiarism.source.SourceSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Compares a corpus as often as it is asked. Each time parses only what is new, and scores all. */
public final class Comparison {
  private final Corpus corpus;
  private final SimilarityCheck check;

  public Comparison(Corpus corpus, SimilarityCheck check) {
    this.corpus = corpus;
    this.check = check;
  }

  public Compared run(Optional<Layout> chosen, List<Material> materials, Progress progress)
      throws InterruptedException {
    Optional<Layout> layout = corpus.layout().map(chosen::orElse);
    SourceSet own = corpus.submissions(layout, progress);
    List<String> problems = own.problems();
    var sets = new ArrayList<>(List.of(own));
    var templates = new ArrayList<>(corpus.starterCode());
    for (Material material : materials) {
      switch (material.kind()) {
        case TEMPLATE -> templates.addAll(material.templates(problems));
        case REFERENCE -> sets.add(material.references(sets.size(), problems));
      }
    }
    check.replaceAll(SourceSet.union(sets));
    check.setTemplates(templates);
    return new Compared(corpus.title(), check.run(progress), corpus.names(), layout);
  }
}
