package dev.jurybox.contest.settings;

import dev.jurybox.contest.event.Subject;
import dev.jurybox.contest.store.Columns;
import dev.jurybox.contest.store.Store;
import java.time.Instant;

/** Keeps the contest's one set of settings. */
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
                    Columns.numberOrNull(row, "start_at", Instant::ofEpochMilli),
                    Columns.millis(row, "duration_ms")))
            .one());
  }

  public void set(ContestSettings settings) {
    Instant start = settings.start();
    store.change(change -> {
      change
          .sql()
          .execute(
              "REPLACE INTO settings VALUES (1, ?, ?, ?, ?)",
              settings.id(),
              settings.name(),
              start == null ? null : start.toEpochMilli(),
              settings.duration().toMillis());
      change.changed(Subject.SETTINGS, settings.id());
    });
  }
}
