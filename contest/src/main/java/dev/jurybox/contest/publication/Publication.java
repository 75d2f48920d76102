package dev.jurybox.contest.publication;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jurybox.contest.Contest;
import dev.jurybox.contest.standings.Audience;
import dev.jurybox.contest.store.Store;
import dev.jurybox.engine.files.Sha256;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The contest as one audience may know it, for any number of readers. A {@code teamId} adds what
 * that team alone may know. Objects are given as JSON, and as of the last commit by any process.
 */
public final class Publication {
  /** However many follow the feed, the contest is looked at no more often than this for them. */
  public static final Duration FEED_INTERVAL = Duration.ofMillis(200);

  private final Store store;
  private final Journal journal = new Journal();
  private final Reporter reporter;
  private final String run = UUID.randomUUID().toString();
  private long caughtUpAt;

  /** Reads nothing until it is asked. */
  public Publication(Contest contest, Audience audience) {
    store = contest.store();
    reporter = new Reporter(contest, audience, journal);
  }

  public Stream<String> objects(Endpoint endpoint, @Nullable String teamId) {
    return afterCatchingUp(() -> journal.current(endpoint, teamId)).stream()
        .flatMap(notice -> objects(notice).stream());
  }

  /** The id of the contest and of its state is "". */
  public Optional<String> object(Endpoint endpoint, String id, @Nullable String teamId) {
    if (endpoint == Endpoint.RUNS) {
      return notice(endpoint, Runs.judgementOf(id), teamId)
          .flatMap(runs ->
              IntStream.range(0, runs.runs())
                  .filter(i -> Runs.id(runs, i + 1).equals(id))
                  .mapToObj(i -> objects(runs).get(i))
                  .findAny());
    }
    return notice(endpoint, id, teamId).map(Notice::json);
  }

  /** Those of one judgement, without reading the others. */
  public Stream<String> runsOf(String judgementId, @Nullable String teamId) {
    return notice(Endpoint.RUNS, judgementId, teamId).stream()
        .flatMap(runs -> objects(runs).stream());
  }

  /**
   * Follows the event feed from its beginning, or from after the event with that token.
   *
   * @throws BadInputException if no feed could have given the token
   */
  public FeedReader follow(@Nullable String teamId, @Nullable String sinceToken) {
    String series = Sha256.of((run + teamId).getBytes(UTF_8)).substring(0, 12);
    return afterCatchingUp(() -> new FeedReader(this, journal, series, teamId, sinceToken));
  }

  List<String> objects(Notice notice) {
    return notice.endpoint() == Endpoint.RUNS
        ? Runs.read(store, notice)
        : List.of(Objects.requireNonNull(notice.json()));
  }

  /** Lets a reader of the feed look at the journal, and tells it whether updates have ended. */
  synchronized <T> T look(Function<Boolean, T> reader) {
    if (System.nanoTime() - caughtUpAt >= FEED_INTERVAL.toNanos()) {
      catchUp();
    }
    return reader.apply(reporter.isOver());
  }

  private Optional<Notice> notice(Endpoint endpoint, String id, @Nullable String teamId) {
    return afterCatchingUp(() -> journal.find(new Notice.Key(endpoint, id)))
        .filter(notice -> notice.isFor(teamId));
  }

  private synchronized <T> T afterCatchingUp(Supplier<T> reader) {
    catchUp();
    return reader.get();
  }

  private void catchUp() {
    reporter.catchUp();
    caughtUpAt = System.nanoTime();
  }
}
