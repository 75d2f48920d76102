package dev.jurybox.contest.host;

import dev.jurybox.contest.event.Subject;
import dev.jurybox.contest.store.Json;
import dev.jurybox.contest.store.Store;
import dev.jurybox.engine.BadInputException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where any process leaves an errand for the one that judges, one for each host at a time. */
public final class ErrandBoard {
  private final Store store;

  public ErrandBoard(Store store) {
    this.store = store;
  }

  public void post(String address, Errand errand) {
    if (!update(address, "errand = ?, outcome = NULL WHERE errand IS NULL AND", errand)) {
      throw new BadInputException(
          address + " is being tested, verified or wiped already; wait for that to end");
    }
  }

  /** The errand is stopped if it is under way. */
  public void withdraw(String address) {
    var _ = update(address, "errand = ? WHERE", null);
  }

  public void answer(String address, Errand.Outcome outcome) {
    var _ =
        update(
            address,
            "errand = NULL, outcome = ? WHERE errand IS NOT NULL AND",
            Json.write(outcome));
  }

  public Optional<Errand> pending(String address) {
    return column("errand", address).map(Errand::valueOf);
  }

  public Optional<Errand.Outcome> outcome(String address) {
    return column("outcome", address).map(json -> Json.read(json, Errand.Outcome.class));
  }

  private Optional<String> column(String name, String address) {
    return store.read(sql ->
        sql.select("SELECT " + name + " FROM hosts WHERE address = ?", address)
            .mapTo(String.class)
            .findOne());
  }

  private boolean update(String address, String clauses, @Nullable Object value) {
    return store.changeAndGet(change -> {
      change.changed(Subject.HOST, address);
      return change.sql().execute("UPDATE hosts SET " + clauses + " address = ?", value, address)
          > 0;
    });
  }
}
