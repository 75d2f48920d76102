import dev.jurybox.plagiarism.SimilarityCheck;
import dev.jurybox.plagiarism.folder.SourceFolder;
import dev.jurybox.plagiarism.score.Pair;
import dev.jurybox.plagiarism.source.Progress;

/** FindCopies FOLDER: lists the flagged pairs in a folder or zip of submissions, with the reasons. */
void main(String[] args) throws Exception {
  var folder = SourceFolder.read(Path.of(args[0]), Progress.NONE);
  var check = new SimilarityCheck();
  check.add(folder.submissions(folder.layout()));
  var findings = check.run(Progress.NONE);
  for (Pair pair : findings.flagged(Pair.DEFAULT_THRESHOLD)) {
    IO.println("%s and %s: %.2f".formatted(pair.a().author(), pair.b().author(), pair.score()));
    findings.explain(pair).reasons().forEach(reason -> IO.println("  " + reason.english()));
  }
}
