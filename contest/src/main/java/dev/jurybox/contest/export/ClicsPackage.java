package dev.jurybox.contest.export;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.jurybox.contest.Contest;
import dev.jurybox.contest.clics.ClicsId;
import dev.jurybox.contest.clics.ClicsObjects;
import dev.jurybox.contest.clics.ClicsScoreboard;
import dev.jurybox.contest.problem.ProblemVersion;
import dev.jurybox.contest.settings.ContestSettings;
import dev.jurybox.contest.standings.Audience;
import dev.jurybox.contest.standings.Column;
import dev.jurybox.contest.standings.Field;
import dev.jurybox.contest.standings.Standings;
import dev.jurybox.contest.team.Team;
import dev.jurybox.engine.Progress;
import dev.jurybox.engine.Verdict;
import dev.jurybox.engine.files.Blob;
import dev.jurybox.engine.language.Language;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes a CLICS contest package: a file for each endpoint, the same as a feed, and the sources.
 */
final class ClicsPackage {
  private static final JsonNodeFactory JSON = JsonNodeFactory.instance;

  private final Contest contest;
  private final Audience audience;
  private final Standings standings;
  private final Archive archive;
  private final Field field;
  private final StringBuilder feed = new StringBuilder();
  private int events;

  ClicsPackage(Contest contest, Audience audience, Standings standings, Archive archive) {
    this.contest = contest;
    this.audience = audience;
    this.standings = standings;
    this.archive = archive;
    field = standings.board().field();
  }

  /** Each object comes before any that names it, and the state, which may end the feed, last. */
  void write(Progress progress) {
    ContestSettings settings = contest.settings().get();
    List<Team> teams = audience == Audience.JURY ? contest.teams().list() : field.teams();
    List<Entrant> entrants = Entrant.allFor(contest, audience, field, teams);
    archive.put(
        "api.json",
        JSON.objectNode()
            .put("version", "2023-06")
            .put("version_url", "https://ccs-specs.icpc.io/2023-06/contest_api")
            .toPrettyString());
    single("contest", ClicsObjects.contest(settings, field.forPoints()));
    collection(
        "judgement-types",
        Stream.of(Verdict.values()).map(each -> ClicsObjects.judgementType(each, field.rules())));
    collection("languages", languages(entrants));
    collection("problems", IntStream.range(0, field.columns().size()).mapToObj(this::problem));
    collection(
        "groups",
        teams.stream()
            .flatMap(team -> team.categories().stream())
            .distinct()
            .map(ClicsObjects::body));
    collection(
        "organizations",
        teams.stream()
            .map(Team::organisation)
            .filter(name -> !name.isEmpty())
            .distinct()
            .map(ClicsObjects::body));
    collection("teams", teams.stream().map(ClicsObjects::team));
    List<ObjectNode> submissions = new ArrayList<>();
    for (Entrant entrant : entrants) {
      progress.report("Writing the submissions", submissions.size(), entrants.size());
      submissions.add(submission(entrant, ClicsId.of(settings.id())));
    }
    collection("submissions", submissions.stream());
    collection(
        "judgements", entrants.stream().flatMap(each -> Stream.ofNullable(each.judgement())));
    collection(
        "awards",
        standings.awards().stream().map(each -> ClicsScoreboard.award(each, ClicsId::of)));
    single("state", ClicsScoreboard.state(field.schedule(), standings.at()));
    archive.put("scoreboard.json", ClicsScoreboard.of(standings, ClicsId::of).toString());
    archive.put("event-feed.ndjson", feed.toString());
  }

  /** Those on offer, and any other that a submission names. */
  private Stream<ObjectNode> languages(List<Entrant> entrants) {
    Map<String, ObjectNode> all = new LinkedHashMap<>();
    for (Language each : contest.languages().get().all()) {
      all.put(each.id(), ClicsObjects.language(each.id(), each.name(), each.extensions()));
    }
    entrants.forEach(each ->
        all.computeIfAbsent(each.languageId(), id -> ClicsObjects.language(id, id, List.of())));
    return all.values().stream();
  }

  private ObjectNode problem(int ordinal) {
    Column column = field.columns().get(ordinal);
    return ClicsObjects.problem(
        column,
        ordinal,
        contest.problemVersions().current(column.id()).map(ProblemVersion::problem));
  }

  private ObjectNode submission(Entrant entrant, String contestId) {
    ObjectNode node = entrant.submission();
    Map<String, Blob> files =
        audience == Audience.JURY ? contest.submissions().files(entrant.id()) : Map.of();
    if (!files.isEmpty()) {
      String folder = "submissions/" + ClicsId.of(entrant.id());
      archive.put(
          folder + "/files.zip", Archive.zipped(zip -> zip.putSources("", files, contest.files())));
      node.withArrayProperty("files")
          .addObject()
          .put("href", "contests/%s/%s/files".formatted(contestId, folder))
          .put("filename", "files.zip")
          .put("mime", "application/zip");
    }
    return node;
  }

  private void single(String type, ObjectNode object) {
    archive.put(type + ".json", object.toPrettyString());
    event(type, null, object);
  }

  private void collection(String type, Stream<ObjectNode> objects) {
    List<ObjectNode> all = objects.toList();
    archive.put(
        type + ".json",
        all.stream().map(ObjectNode::toString).collect(Collectors.joining(",\n", "[\n", "\n]\n")));
    all.forEach(object -> event(type, object.path("id").asText(), object));
  }

  private void event(String type, @Nullable String id, ObjectNode data) {
    ObjectNode event = JSON.objectNode().put("type", type).put("id", id);
    event.set("data", data);
    feed.append(event.put("token", String.valueOf(++events))).append('\n');
  }
}
