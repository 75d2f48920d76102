package dev.jurybox.contest.settings;

import dev.jurybox.contest.event.Subject;
import dev.jurybox.contest.store.Json;
import dev.jurybox.contest.store.Store;
import dev.jurybox.engine.BadInputException;
import java.util.function.UnaryOperator;

/** Keeps the contest's one set of settings. A running clock is moved by {@link Timekeeper}. */
public final class Settings {
  private final Store store;

  public Settings(Store store) {
    this.store = store;
  }

  public ContestSettings get() {
    return store.read(sql ->
        sql.select("SELECT * FROM settings")
            .map((row, _) ->
                new ContestSettings(
                    row.getString("id"),
                    row.getString("name"),
                    Json.read(row.getString("schedule"), Schedule.class),
                    Json.read(row.getString("rules"), Rules.class)))
            .one());
  }

  public void set(ContestSettings settings) {
    store.change(change -> {
      change
          .sql()
          .execute(
              "REPLACE INTO settings VALUES (1, ?, ?, ?, ?)",
              settings.id(),
              settings.name(),
              Json.write(settings.schedule()),
              Json.write(settings.rules()));
      change.changed(Subject.SETTINGS, settings.id());
    });
  }

  /** Refuses what would change the results of a finalised contest. */
  public void requireUnfinalised() {
    if (get().schedule().finalisedAt() != null) {
      throw new BadInputException("the contest's results are final; reopen it first");
    }
  }

  /** Reads and writes in one change, so that it undoes nobody else's. */
  public void update(UnaryOperator<ContestSettings> edit) {
    store.change(_ -> {
      ContestSettings before = get();
      ContestSettings after = edit.apply(before);
      if (!after.equals(before)) {
        set(after);
      }
    });
  }
}
