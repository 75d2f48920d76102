package dev.jurybox.plagiarism.folder;

import dev.jurybox.plagiarism.source.Language;
import dev.jurybox.plagiarism.source.SourceFile;
import dev.jurybox.plagiarism.source.Submission;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Decides whether one author's files for one problem are one program or several attempts. */
final class Attempts {
  private static final Pattern HEADER = Pattern.compile("(?i).*\\.(h|hh|hpp|hxx)");

  private Attempts() {}

  static List<Submission> of(Owner owner, List<Placed> files) {
    var submissions = new ArrayList<Submission>();
    files.stream()
        .collect(
            Collectors.groupingBy(
                placed -> Language.of(placed.file().name()).family(),
                TreeMap::new,
                Collectors.toList()))
        .forEach((language, alike) -> {
          for (List<Placed> program : programs(language, alike)) {
            // Headers first, so that their macros are known in the rest.
            List<SourceFile> sources =
                program.stream()
                    .map(Placed::file)
                    .sorted(Comparator.comparing(file -> !HEADER.matcher(file.name()).matches()))
                    .toList();
            submissions.add(
                new Submission(
                    program.getFirst().file().name(),
                    owner.problem(),
                    owner.author(),
                    sources,
                    null,
                    false));
          }
        });
    return submissions;
  }

  /** Each program's files, with its main file first. */
  private static List<List<Placed>> programs(Language language, List<Placed> files) {
    if (files.size() == 1) {
      return List.of(files);
    }
    Map<Boolean, List<Placed>> byMain =
        files.stream().collect(Collectors.partitioningBy(Placed::hasMain));
    List<Placed> mains = byMain.getOrDefault(true, List.of());
    List<Placed> rest = byMain.getOrDefault(false, List.of());
    if (mains.isEmpty()) {
      return language == Language.JAVA || language == Language.CPP
          ? List.of(files)
          : files.stream().map(List::of).toList();
    }
    return mains.stream()
        .map(main -> Stream.concat(Stream.of(main), rest.stream()).toList())
        .toList();
  }
}
