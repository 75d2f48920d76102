package dev.jurybox.contest.account;

import dev.jurybox.contest.event.Subject;
import dev.jurybox.contest.store.Columns;
import dev.jurybox.contest.store.Store;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Browsers that have logged in. They stay so through a restart or a takeover, until they log out or
 * the account gets a new password.
 */
public final class Sessions {
  private static final Duration LONGEST = Duration.ofDays(30);

  public record Visit(Instant at, String address) {}

  private final Store store;
  private final Accounts accounts;
  private final Clock clock;

  public Sessions(Store store, Accounts accounts, Clock clock) {
    this.store = store;
    this.accounts = accounts;
    this.clock = clock;
  }

  /** Returns the token, which is not kept. */
  public String open(Account account, String browser, String address) {
    String token = Tokens.fresh();
    return store.changeUnsynced(change -> {
      change
          .sql()
          .execute(
              "INSERT INTO sessions VALUES (?, ?, ?, ?, ?, ?)",
              Tokens.digest(token),
              account.key(),
              account.passwordHash(),
              Tokens.digest(browser),
              address,
              change.now().toEpochMilli());
      change.changed(Subject.ACCOUNT, account.key());
      return token;
    });
  }

  public Optional<Account> accountOf(String token) {
    return accounts
        .select(
            """
            JOIN sessions s ON s.account_key = a.key AND s.password_hash = a.password_hash
            WHERE token_sha256 = ? AND opened_at > ? AND s.password_hash <> '' AND NOT banned
            """,
            Tokens.digest(token),
            clock.instant().minus(LONGEST).toEpochMilli())
        .stream()
        .findAny();
  }

  public void close(String token) {
    store.change(change ->
        change
            .sql()
            .execute(
                "UPDATE sessions SET password_hash = '' WHERE token_sha256 = ?",
                Tokens.digest(token)));
  }

  /** Whether this browser has ever logged in under that name. */
  public boolean knows(String username, String browser) {
    return store.read(sql ->
        sql.select(
                "SELECT EXISTS (SELECT 1 FROM sessions WHERE account_key = ? AND browser = ?)",
                Account.key(username),
                Tokens.digest(browser))
            .mapTo(boolean.class)
            .one());
  }

  /** The latest login of each account that has had one, by its key. */
  public Map<String, Visit> latest() {
    return store.read(sql ->
        sql.select("SELECT account_key, max(opened_at) AS at, address FROM sessions GROUP BY 1")
            .map((row, _) ->
                Map.entry(
                    row.getString(1), new Visit(Columns.instant(row, "at"), row.getString(3))))
            .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
  }
}
