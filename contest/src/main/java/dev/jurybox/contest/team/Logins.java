package dev.jurybox.contest.team;

import dev.jurybox.contest.event.Subject;
import dev.jurybox.contest.store.Store;
import dev.jurybox.engine.BadInputException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The teams' logins, at most one each. A change to one is a change to its team. */
public final class Logins {
  private final Store store;

  public Logins(Store store) {
    this.store = store;
  }

  public List<Login> list() {
    return select("ORDER BY team_id");
  }

  public Optional<Login> of(String teamId) {
    return select("WHERE team_id = ?", teamId).stream().findAny();
  }

  /** Replaces these teams' logins in one step, so two teams may swap theirs. */
  public void saveAll(List<Login> logins) {
    store.change(change -> {
      logins.forEach(login -> remove(login.teamId()));
      Map<String, String> owners = new HashMap<>();
      list().forEach(login -> owners.put(Login.key(login.username()), login.teamId()));
      for (Login login : logins) {
        String owner = owners.put(Login.key(login.username()), login.teamId());
        if (owner != null) {
          throw new BadInputException(
              "team %s has the login \"%s\"; choose another".formatted(owner, login.username()));
        }
        change
            .sql()
            .execute(
                "INSERT INTO logins VALUES (?, ?, ?)",
                login.teamId(),
                login.username(),
                login.passwordHash());
        change.changed(Subject.TEAM, login.teamId());
      }
    });
  }

  void remove(String teamId) {
    store.change(change -> {
      if (change.sql().execute("DELETE FROM logins WHERE team_id = ?", teamId) > 0) {
        change.changed(Subject.TEAM, teamId);
      }
    });
  }

  private List<Login> select(String clauses, Object... arguments) {
    return store.read(sql ->
        sql.select("SELECT * FROM logins " + clauses, arguments)
            .map((row, _) -> new Login(row.getString(1), row.getString(2), row.getString(3)))
            .list());
  }
}
