package dev.jurybox.contest.importing;

import dev.jurybox.contest.Contest;
import dev.jurybox.contest.event.Subject;
import dev.jurybox.contest.teamlist.TeamFiles;
import dev.jurybox.contest.teamlist.TeamImport;
import dev.jurybox.engine.BadInputException;
import dev.jurybox.engine.Progress;
import dev.jurybox.engine.files.FileStore;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;

/** Adds files to a contest: all of them or, if one is refused, none. */
public final class Importer {
  /** The first that recognises a path reads it. */
  private static final List<ImportKind> KINDS = List.of(new FeedImport(), new PackageImport());

  private final Contest contest;

  public Importer(Contest contest) {
    this.contest = contest;
  }

  /** Interrupting the thread cancels it. */
  public List<Imported> importAll(List<Path> paths, ImportOptions options, Progress progress) {
    try (var staging = new Staging(contest)) {
      List<Path> lists = paths.stream().distinct().filter(Importer::isTeamList).toList();
      List<Path> others = paths.stream().filter(path -> !lists.contains(path)).toList();
      List<ImportKind.Addition> additions = readAll(others, options, staging.files(), progress);
      TeamImport teams = TeamImport.prepare(contest, lists, progress);
      staging.copyTo(contest.files(), progress);
      return contest
          .store()
          .changeAndGet(_ -> {
            List<Imported> done = new ArrayList<>(additions.stream().map(this::add).toList());
            done.addAll(TeamLists.apply(teams));
            return done;
          });
    } catch (IOException e) {
      throw new UncheckedIOException("cannot import into " + contest.folder() + ": " + e, e);
    }
  }

  private Imported add(ImportKind.Addition addition) {
    Imported done = addition.apply().apply(contest);
    if (done.effect() != Imported.Effect.UNCHANGED) {
      String action = "Imported %s %s: %s".formatted(done.kind(), done.id(), done.summary());
      contest.audit().record(done.subject(), done.id(), action, "");
    }
    return done;
  }

  /** A feed may be a JSON file too. */
  private static boolean isTeamList(Path path) {
    return TeamFiles.recognises(path) && kindOf(path) instanceof PackageImport;
  }

  private static ImportKind kindOf(Path path) {
    return KINDS.stream().filter(each -> each.recognises(path)).findFirst().orElseThrow();
  }

  private static List<ImportKind.Addition> readAll(
      List<Path> paths, ImportOptions options, FileStore staging, Progress progress) {
    List<ImportKind.Addition> additions = new ArrayList<>();
    Map<Map.Entry<Subject, String>, Path> sources = new HashMap<>();
    for (Path path : new LinkedHashSet<>(paths)) {
      progress.report("Reading " + path);
      for (ImportKind.Addition addition : kindOf(path).read(path, options, staging, progress)) {
        Path other = sources.put(Map.entry(addition.subject(), addition.id()), path);
        if (other != null) {
          throw new BadInputException(
              "%s and %s both have the id \"%s\"; rename one, or leave it out"
                  .formatted(other, path, addition.id()));
        }
        additions.add(addition);
      }
    }
    return additions;
  }
}
