package dev.jurybox.contest.store;

import dev.jurybox.contest.event.Event;
import dev.jurybox.contest.event.Subject;
import dev.jurybox.contest.event.Subscription;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.function.Consumer;

/** Every change ever made to a contest, by this process or another, in order. */
public final class EventLog {
  private static final int BATCH = 1000;

  private final Store store;
  private final Set<Follower> followers = new CopyOnWriteArraySet<>();

  EventLog(Store store) {
    this.store = store;
  }

  /** 0 when there is none. */
  public long lastId() {
    return store.read(
        sql -> sql.select("SELECT coalesce(max(id), 0) FROM events").mapTo(long.class).one());
  }

  /** The next events after {@code id}, a thousand at most. */
  public List<Event> after(long id) {
    return store.read(sql ->
        sql.select("SELECT * FROM events WHERE id > ? ORDER BY id LIMIT ?", id, BATCH)
            .map((row, _) ->
                new Event(
                    row.getLong("id"),
                    Columns.instant(row, "at"),
                    Subject.valueOf(row.getString("subject")),
                    row.getString("item"),
                    Event.Action.valueOf(row.getString("action"))))
            .list());
  }

  /** Follows from now on. Subscribe first and read afterwards, and nothing is missed. */
  public Subscription follow(Consumer<List<Event>> listener) {
    return follow(lastId(), listener);
  }

  /**
   * Hands the listener each later event once, in order and in batches, on a thread of its own,
   * where it may read and change the contest.
   */
  public Subscription follow(long afterId, Consumer<List<Event>> listener) {
    var follower = new Follower(this, afterId, listener);
    followers.add(follower);
    follower.start();
    return () -> {
      followers.remove(follower);
      follower.stop();
    };
  }

  void wakeFollowers() {
    followers.forEach(Follower::wake);
  }

  void close() {
    followers.forEach(Follower::stop);
    followers.clear();
  }
}
