package dev.jurybox.app.cli;

import dev.jurybox.engine.BadInputException;
import dev.jurybox.plagiarism.SimilarityCheck;
import dev.jurybox.plagiarism.export.HtmlReport;
import dev.jurybox.plagiarism.export.PairsCsv;
import dev.jurybox.plagiarism.export.ReportOptions;
import dev.jurybox.plagiarism.folder.Layout;
import dev.jurybox.plagiarism.folder.SourceFolder;
import dev.jurybox.plagiarism.folder.UnusableInputException;
import dev.jurybox.plagiarism.review.Findings;
import dev.jurybox.plagiarism.score.Pair;
import dev.jurybox.plagiarism.source.Progress;
import dev.jurybox.plagiarism.source.SourceSet;
import dev.jurybox.plagiarism.source.Template;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;

/** {@code jurybox similarity}: finds copied code in a folder or a zip. */
@Command(
    name = "similarity",
    description = "Finds copied code in a folder or a zip. Runs none of it.")
final class SimilarityCommand implements Callable<Integer> {
  /** More pairs than a committee can read would only make the file too large to open. */
  private static final int MOST_IN_REPORT = 200;

  @Parameters(
      paramLabel = "FOLDER",
      description = "Submissions by problem, by pupil or side by side; a folder or a zip.")
  private Path folder = Path.of("");

  @Option(
      names = "--template",
      paramLabel = "FOLDER",
      description = "Code that was handed out, and is no evidence. Repeatable.")
  private List<Path> templates = new ArrayList<>();

  @Option(
      names = "--reference",
      paramLabel = "FOLDER",
      description = "Known solutions to compare with as well. Repeatable.")
  private List<Path> references = new ArrayList<>();

  @Option(
      names = "--layout",
      converter = LayoutName.class,
      description = "by-problem, by-author or one-problem, if it is not recognised rightly.")
  private @Nullable Layout layout;

  @Option(
      names = "--threshold",
      paramLabel = "SCORE",
      description = "Flag pairs from this score, 0 to 1 (default: ${DEFAULT-VALUE}).")
  private double threshold = Pair.DEFAULT_THRESHOLD;

  @Option(names = "--pairs", paramLabel = "CSV", description = "Write the pairs, best first.")
  private @Nullable Path pairs;

  @Option(
      names = "--report",
      paramLabel = "HTML",
      description = "Write the flagged pairs side by side, as one printable page.")
  private @Nullable Path report;

  @Option(names = "--hide-names", description = "Put numbers in place of names in the report.")
  private boolean hideNames;

  private final Terminal terminal;

  SimilarityCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (!(threshold >= 0 && threshold <= 1)) {
      throw new BadInputException(
          "--threshold " + threshold + " is not a score; give a number from 0 to 1");
    }
    requireWritable(pairs);
    requireWritable(report);
    var lines = terminal.progress();
    Progress progress =
        (stage, done, total) ->
            lines.report(
                switch (stage) {
                  case READING -> "Reading files";
                  case PARSING -> "Parsing";
                  case COMPARING -> "Comparing";
                },
                done,
                total);

    SourceFolder source = read(folder, progress);
    Layout used = Objects.requireNonNullElseGet(layout, source::layout);
    Findings findings = check(source.submissions(used), progress).run(progress);
    new SimilaritySummary(terminal, findings, threshold).print(used);
    if (pairs != null) {
      try (Writer out = writer(pairs)) {
        PairsCsv.write(findings, threshold, out);
      }
    }
    if (report != null) {
      writeReport(findings, report);
    }
    if (findings.pairs().isEmpty()) {
      throw new BadInputException(
          folder
              + ": nothing was compared, as no two authors have a solution to the same problem; check the folder, or name its --layout");
    }
    return ExitStatus.DONE;
  }

  private SimilarityCheck check(SourceSet submissions, Progress progress)
      throws IOException, InterruptedException {
    var check = new SimilarityCheck();
    check.add(submissions);
    var handedOut = new ArrayList<Template>();
    for (Path path : templates) {
      List<Template> found = read(path, progress).templates(submissions.problems());
      requireSome(found, path);
      handedOut.addAll(found);
    }
    check.setTemplates(handedOut);
    for (Path path : references) {
      SourceSet found = read(path, progress).references(submissions.problems());
      requireSome(found.submissions(), path);
      check.add(found);
    }
    return check;
  }

  private void writeReport(Findings findings, Path file) throws IOException, InterruptedException {
    List<Pair> shown = findings.flagged(threshold);
    if (shown.size() > MOST_IN_REPORT) {
      terminal.tell("The report shows the best " + MOST_IN_REPORT + " pairs; --pairs lists all.");
      shown = shown.subList(0, MOST_IN_REPORT);
    }
    String title = Objects.toString(folder.toAbsolutePath().normalize().getFileName(), "");
    try (Writer out = writer(file)) {
      HtmlReport.write(
          findings,
          new ReportOptions(title, threshold, shown, Map.of(), hideNames, ZoneId.systemDefault()),
          out);
    }
  }

  private static SourceFolder read(Path path, Progress progress)
      throws IOException, InterruptedException {
    try {
      return SourceFolder.read(path, progress);
    } catch (UnusableInputException e) {
      throw new BadInputException(String.valueOf(e.getMessage()));
    }
  }

  private static void requireSome(List<?> found, Path path) {
    if (found.isEmpty()) {
      throw new BadInputException(path + ": it holds no source code; check the path");
    }
  }

  /** Before the work, so that a slip in a path does not waste it. */
  private static void requireWritable(@Nullable Path file) {
    if (file != null
        && (Files.isDirectory(file)
            || !Files.isDirectory(file.toAbsolutePath().resolveSibling(".")))) {
      throw new BadInputException(
          file + ": cannot write there; name a file in a folder that exists");
    }
  }

  /** Unlike {@link Files#newBufferedWriter}, this does not fail on a broken character in a name. */
  private static Writer writer(Path file) throws IOException {
    return new BufferedWriter(
        new OutputStreamWriter(Files.newOutputStream(file), StandardCharsets.UTF_8));
  }

  static final class LayoutName implements ITypeConverter<Layout> {
    @Override
    public Layout convert(String name) {
      try {
        return Layout.valueOf(name.toUpperCase(Locale.ROOT).replace('-', '_'));
      } catch (IllegalArgumentException e) {
        throw new TypeConversionException("write by-problem, by-author or one-problem");
      }
    }
  }
}
