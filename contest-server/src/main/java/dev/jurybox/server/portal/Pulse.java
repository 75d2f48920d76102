package dev.jurybox.server.portal;

import dev.jurybox.contest.Contest;
import dev.jurybox.contest.account.Role;
import dev.jurybox.contest.account.Tokens;
import dev.jurybox.contest.event.Event;
import dev.jurybox.contest.event.Subscription;
import dev.jurybox.contest.settings.Phase;
import dev.jurybox.contest.settings.Schedule;
import dev.jurybox.contest.store.Json;
import dev.jurybox.contest.submission.SubmissionRow;
import dev.jurybox.server.access.Caller;
import dev.jurybox.server.access.Rule;
import dev.jurybox.server.access.Sight;
import dev.jurybox.server.web.Call;
import dev.jurybox.server.web.Route;
import java.time.Instant;
import java.time.LocalTime;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * What every open page asks for each few seconds: the server's clock, and whether anything has
 * changed for its caller. Browsers allow six connections to a server, so a stream for each tab
 * would stall the seventh.
 */
final class Pulse implements Page {
  /** Matches no version, so a page that was made during a change catches up at once. */
  static final String UNKNOWN = "";

  /**
   * @param wall the server's time of day, in milliseconds
   * @param shown the time beside the label, in milliseconds; null for none
   * @param rate what a millisecond adds to {@code shown}
   */
  record Beat(long wall, String label, @Nullable Long shown, int rate, String version) {}

  private final Contest contest;
  private final String run = Tokens.fresh().substring(0, 6);
  private final Map<String, Long> changesOfTeams = new ConcurrentHashMap<>();
  private final AtomicLong changesForAll = new AtomicLong();
  private final AtomicLong changesForStaff = new AtomicLong();
  private final Subscription subscription;

  Pulse(Contest contest) {
    this.contest = contest;
    subscription = contest.events().follow(this::hear);
  }

  @Override
  public List<Route> routes() {
    return List.of(
        Route.get(
            "/pulse",
            Rule.EVERYONE,
            call ->
                call.http()
                    .contentType("application/json")
                    .result(Json.write(beat(call, version(call))))));
  }

  Beat beat(Call call, String version) {
    Instant now = call.sight().now();
    Schedule schedule = call.sight().settings().schedule();
    Phase phase = schedule.phase(now);
    long wall = LocalTime.ofInstant(now, contest.clock().getZone()).toNanoOfDay() / 1_000_000;
    String label = call.words().get("phase." + phase);
    if (schedule.endless() && (phase == Phase.RUNNING || phase == Phase.PAUSED)) {
      return new Beat(wall, call.words().get("endless." + phase), null, 0, version);
    }
    return switch (phase) {
      case SCHEDULED ->
          new Beat(wall, label, schedule.contestTime(now).negated().toMillis(), -1, version);
      case RUNNING -> new Beat(wall, label, schedule.remaining(now).toMillis(), -1, version);
      case PAUSED -> new Beat(wall, label, schedule.remaining(now).toMillis(), 0, version);
      case WAITING, ENDED, FINALISED -> new Beat(wall, label, null, 0, version);
    };
  }

  void changedFor(String teamId) {
    changesOfTeams.merge(teamId, 1L, Long::sum);
  }

  @Override
  public void close() {
    subscription.close();
  }

  private String version(Call call) {
    long own =
        call.caller()
            .teamId()
            .map(team -> changesOfTeams.getOrDefault(team, 0L))
            .orElse(
                call.caller().seesAll() || call.caller().is(Role.RUNNER)
                    ? changesForStaff.get()
                    : 0);
    return "%s %b %s %d %d"
        .formatted(
            run,
            call.caller().account() != null,
            call.sight().settings().schedule().phase(call.sight().now()),
            changesForAll.get(),
            own);
  }

  private void hear(List<Event> events) {
    for (Event event : events) {
      switch (event.subject()) {
        case SETTINGS, PROBLEM, CLARIFICATION, TOURNAMENT -> changesForAll.incrementAndGet();
        case BALLOON -> changesForStaff.incrementAndGet();
        case PRINTING -> changedFor(event.item());
        case SUBMISSION ->
            contest
                .submissions()
                .find(event.item())
                .ifPresent(row -> submissionChanged(event, row));
        default -> {}
      }
    }
  }

  /** Not for each step of the judging, whose number would tell how many tests were passed. */
  private void submissionChanged(Event event, SubmissionRow row) {
    boolean added = event.action() == Event.Action.ADDED;
    if (added || row.verdict() != null || row.withheld() != null) {
      changesForStaff.incrementAndGet();
    }
    if (row.teamId() != null
        && (added
            || (row.verdict() != null && !new Sight(contest, Caller.VISITOR).resultsWithheld()))) {
      changedFor(row.teamId());
    }
  }
}
