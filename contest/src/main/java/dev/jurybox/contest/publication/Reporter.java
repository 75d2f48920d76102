package dev.jurybox.contest.publication;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.jurybox.contest.Contest;
import dev.jurybox.contest.clics.ClicsId;
import dev.jurybox.contest.clics.ClicsScoreboard;
import dev.jurybox.contest.event.Subject;
import dev.jurybox.contest.standings.Audience;
import dev.jurybox.contest.standings.Field;
import dev.jurybox.contest.team.Team;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a journal up with the contest's events and its clock, reading again only what has changed.
 */
final class Reporter {
  private static final Set<Subject> CATALOGUED =
      Set.of(Subject.SETTINGS, Subject.TEAM, Subject.PROBLEM, Subject.LANGUAGE);
  private static final String SUBMISSION = "submission ";

  /** How far it has read. */
  private record Position(
      long eventId, ObjectNode state, Discretion discretion, Set<String> languagesUsed) {}

  private final Contest contest;
  private final Audience audience;
  private final Journal journal;
  private @Nullable Position position;

  Reporter(Contest contest, Audience audience, Journal journal) {
    this.contest = contest;
    this.audience = audience;
    this.journal = journal;
  }

  void catchUp() {
    Map<String, List<Notice>> sources = new LinkedHashMap<>();
    Position before = position;
    Position now = contest.store().read(sql -> read(sql, before, sources));
    int size = journal.size();
    journal.revise(sources);
    // The state that ends the updates must be the last event, even after a late correction.
    if (before == null
        || !before.state().equals(now.state())
        || (journal.size() > size && isOver(now))) {
      journal.put(Notice.of(Endpoint.STATE, now.state(), null));
    }
    position = now;
  }

  boolean isOver() {
    return position != null && isOver(position);
  }

  private static boolean isOver(Position at) {
    return at.state().hasNonNull("end_of_updates");
  }

  private Position read(Handle sql, @Nullable Position old, Map<String, List<Notice>> sources) {
    long eventId = contest.events().lastId();
    Instant now = contest.clock().instant();
    if (old == null) {
      return readAfresh(eventId, now, null, Set.of(), sources);
    }
    Set<Subject> subjects =
        sql.select("SELECT DISTINCT subject FROM events WHERE id > ?", old.eventId())
            .mapTo(Subject.class)
            .set();
    Set<String> changed =
        sql.select(
                "SELECT DISTINCT item FROM events WHERE id > ? AND subject = 'SUBMISSION'",
                old.eventId())
            .mapTo(String.class)
            .set();
    if (!Collections.disjoint(subjects, CATALOGUED)
        || !old.state().equals(ClicsScoreboard.state(old.discretion().schedule(), now))) {
      return readAfresh(eventId, now, old, changed, sources);
    }
    if (!changed.isEmpty()) {
      if (!old.languagesUsed().containsAll(readSubmissions(old.discretion(), changed, sources))) {
        return readAfresh(eventId, now, old, changed, sources);
      }
      readAwards(old.discretion(), sources);
    }
    if (subjects.contains(Subject.CLARIFICATION)) {
      readClarifications(old.discretion(), sources);
    }
    return new Position(eventId, old.state(), old.discretion(), old.languagesUsed());
  }

  /** Reads all but the submissions that are known and treated as before. */
  private Position readAfresh(
      long eventId,
      Instant now,
      @Nullable Position old,
      Set<String> changed,
      Map<String, List<Notice>> sources) {
    Field field = contest.scoreboards().sheet().field();
    if (audience == Audience.PUBLIC && !field.schedule().hasStarted(now)) {
      field = new Field(field.schedule(), field.rules(), field.teams(), List.of());
    }
    List<Team> teams = contest.teams().list();
    var discretion = Discretion.of(contest, audience, field, teams, now);
    Set<String> languages = new TreeSet<>();
    if (old != null && old.discretion().equals(discretion)) {
      languages.addAll(old.languagesUsed());
      languages.addAll(readSubmissions(discretion, changed, sources));
    } else {
      journal.sources().forEach(source -> sources.put(source, List.of()));
      languages.addAll(report(discretion, Entrant.all(contest.store()), sources));
    }
    List<Team> listed = audience == Audience.JURY ? teams : field.teams();
    sources.put(
        "catalogue",
        discretion.catalogue(
            Catalogue.of(contest, discretion.narrowed(field), listed, languages), teams));
    readClarifications(discretion, sources);
    readAwards(discretion, sources);
    return new Position(
        eventId, ClicsScoreboard.state(field.schedule(), now), discretion, languages);
  }

  /** Returns their languages. */
  private Set<String> readSubmissions(
      Discretion discretion, Set<String> ids, Map<String, List<Notice>> sources) {
    List<Entrant> entrants = Entrant.among(contest.store(), ids);
    Set<String> languages = report(discretion, entrants, sources);
    ids.forEach(id -> sources.putIfAbsent(SUBMISSION + id, List.of()));
    return languages;
  }

  private static Set<String> report(
      Discretion discretion, List<Entrant> entrants, Map<String, List<Notice>> sources) {
    entrants.forEach(
        each -> sources.put(SUBMISSION + each.attempt().id(), discretion.submission(each)));
    return entrants.stream().map(Entrant::languageId).collect(Collectors.toSet());
  }

  private void readClarifications(Discretion discretion, Map<String, List<Notice>> sources) {
    sources.put(
        "clarifications",
        contest.clarifications().conversations().stream()
            .sorted(Comparator.comparing(conversation -> conversation.opening().at()))
            .flatMap(conversation -> discretion.conversation(conversation).stream())
            .toList());
  }

  private void readAwards(Discretion discretion, Map<String, List<Notice>> sources) {
    sources.put(
        "awards",
        contest.scoreboards().standings(audience).awards().stream()
            .filter(_ -> !discretion.resultsWithheld())
            .map(award ->
                Notice.of(Endpoint.AWARDS, ClicsScoreboard.award(award, ClicsId::of), null))
            .toList());
  }
}
