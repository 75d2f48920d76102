package dev.jurybox.contest.team;

import dev.jurybox.contest.store.Names;
import java.util.Locale;

/**
 * How a team logs in.
 *
 * @param passwordHash from {@link Passwords}; empty until a password is set
 */
public record Login(String teamId, String username, String passwordHash) {
  public Login {
    username = Names.checked("a login", username);
  }

  /** Logins that differ only in letter case are the same login. */
  public static String key(String username) {
    return Names.tidy(username).toLowerCase(Locale.ROOT);
  }
}
