package dev.jurybox.contest.publication;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.jurybox.contest.Contest;
import dev.jurybox.contest.clics.ClicsObjects;
import dev.jurybox.contest.problem.ProblemVersion;
import dev.jurybox.contest.standings.Column;
import dev.jurybox.contest.standings.Field;
import dev.jurybox.contest.team.Team;
import dev.jurybox.engine.Verdict;
import dev.jurybox.engine.language.Language;
import java.util.Collection;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The objects that submissions refer to. */
public final class Catalogue {
  private Catalogue() {}

  /** The languages used are listed even if they are no longer on offer. */
  public static Map<Endpoint, List<ObjectNode>> of(
      Contest contest, Field field, List<Team> teams, Collection<String> languagesUsed) {
    Map<Endpoint, List<ObjectNode>> all = new EnumMap<>(Endpoint.class);
    all.put(
        Endpoint.CONTEST,
        List.of(ClicsObjects.contest(contest.settings().get(), field.forPoints())));
    all.put(
        Endpoint.JUDGEMENT_TYPES,
        Stream.of(Verdict.values())
            .map(each -> ClicsObjects.judgementType(each, field.rules()))
            .toList());
    all.put(Endpoint.LANGUAGES, languages(contest, languagesUsed));
    all.put(
        Endpoint.PROBLEMS,
        IntStream.range(0, field.columns().size())
            .mapToObj(i -> problem(contest, field, i))
            .toList());
    all.put(Endpoint.GROUPS, bodies(teams.stream().flatMap(team -> team.categories().stream())));
    all.put(Endpoint.ORGANIZATIONS, bodies(teams.stream().map(Team::organisation)));
    all.put(Endpoint.TEAMS, teams.stream().map(ClicsObjects::team).toList());
    return all;
  }

  private static List<ObjectNode> languages(Contest contest, Collection<String> used) {
    Map<String, ObjectNode> all = new LinkedHashMap<>();
    for (Language each : contest.languages().get().all()) {
      all.put(each.id(), ClicsObjects.language(each.id(), each.name(), each.extensions()));
    }
    // DOMjudge's client takes no language at all from a list in which one has no extension.
    used.forEach(id -> all.putIfAbsent(id, ClicsObjects.language(id, id, List.of(id))));
    return List.copyOf(all.values());
  }

  private static ObjectNode problem(Contest contest, Field field, int ordinal) {
    Column column = field.columns().get(ordinal);
    return ClicsObjects.problem(
        column,
        ordinal,
        contest.problemVersions().current(column.id()).map(ProblemVersion::problem));
  }

  private static List<ObjectNode> bodies(Stream<String> names) {
    return names.filter(name -> !name.isEmpty()).distinct().map(ClicsObjects::body).toList();
  }
}
