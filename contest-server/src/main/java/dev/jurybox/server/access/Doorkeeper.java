package dev.jurybox.server.access;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.jurybox.contest.Contest;
import dev.jurybox.contest.account.Account;
import dev.jurybox.contest.account.Passwords;
import dev.jurybox.contest.account.Tokens;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;

/**
 * Checks passwords. Failures count against the browser and the address that they came from, and
 * never against the account, which would let one team lock out another.
 */
public final class Doorkeeper {
  private static final int FAILURES_A_BROWSER = 10;
  private static final int FAILURES_AN_ADDRESS = 1000;

  /** Checked for an unknown name, so that the time of a refusal does not tell which names exist. */
  private static final String DECOY = Passwords.hash(Tokens.fresh());

  private final Contest contest;
  private final RateLimit byBrowser;
  private final RateLimit byAddress;

  /** Each hash takes a core and 19 MiB. */
  private final Semaphore hashing =
      new Semaphore(Math.min(8, Runtime.getRuntime().availableProcessors()), true);

  /** A program sends its password with every request. */
  private final Cache<String, Boolean> proven = Caffeine.newBuilder().maximumSize(10_000).build();

  private final String pepper = Tokens.fresh();

  public Doorkeeper(Contest contest) {
    this.contest = contest;
    byBrowser = new RateLimit(FAILURES_A_BROWSER, "logins", contest.clock());
    byAddress = new RateLimit(FAILURES_AN_ADDRESS, "logins", contest.clock());
  }

  /** A browser that has logged in under this name before is not held to its address's limit. */
  public Account admitBrowser(String username, String password, String browser, String address) {
    byBrowser.take(browser);
    Account account =
        contest.sessions().knows(username, browser)
            ? check(username, password)
            : admit(username, password, address);
    byBrowser.refund(browser);
    return account;
  }

  public Account admit(String username, String password, String address) {
    byAddress.take(address);
    Account account = check(username, password);
    byAddress.refund(address);
    return account;
  }

  /** For a new password, in turn with the logins. */
  public String hash(String password) {
    return inTurn(() -> Passwords.hash(password));
  }

  private Account check(String username, String password) {
    Optional<Account> account =
        contest.accounts().find(username).filter(each -> !each.passwordHash().isEmpty());
    String hash = account.map(Account::passwordHash).orElse(DECOY);
    String proof = Tokens.digest(pepper, hash, password);
    boolean right =
        proven.getIfPresent(proof) != null || inTurn(() -> Passwords.matches(password, hash));
    if (!right || account.isEmpty()) {
      throw Refusal.worded(401, "password");
    }
    proven.put(proof, true);
    if (account.get().banned()) {
      throw Refusal.worded(403, "banned");
    }
    return account.get();
  }

  private <T> T inTurn(Supplier<T> work) {
    hashing.acquireUninterruptibly();
    try {
      return work.get();
    } finally {
      hashing.release();
    }
  }
}
