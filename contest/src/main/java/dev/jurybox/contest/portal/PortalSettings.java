package dev.jurybox.contest.portal;

import dev.jurybox.contest.audit.Audit;
import dev.jurybox.contest.event.Subject;
import dev.jurybox.contest.store.Json;
import dev.jurybox.contest.store.Store;
import java.util.function.UnaryOperator;

/** Keeps the portal's rules. A change holds from the next request. */
public final class PortalSettings {
  private final Store store;
  private final Audit audit;

  public PortalSettings(Store store, Audit audit) {
    this.store = store;
    this.audit = audit;
  }

  public PortalRules get() {
    return store
        .read(sql -> sql.select("SELECT rules FROM portal_rules").mapTo(String.class).findOne())
        .map(json -> Json.read(json, PortalRules.class))
        .orElse(PortalRules.USUAL);
  }

  public void update(UnaryOperator<PortalRules> edit) {
    store.change(change -> {
      PortalRules rules = edit.apply(get());
      if (!rules.equals(get())) {
        change.sql().execute("REPLACE INTO portal_rules VALUES (1, ?)", Json.write(rules));
        change.changed(Subject.SETTINGS, "");
        audit.record(Subject.SETTINGS, "", "Set the portal's rules: " + rules.summary(), "");
      }
    });
  }
}
