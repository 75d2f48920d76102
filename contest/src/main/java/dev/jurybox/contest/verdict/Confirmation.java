package dev.jurybox.contest.verdict;

import dev.jurybox.contest.audit.Audit;
import dev.jurybox.contest.event.Subject;
import dev.jurybox.contest.store.Store;
import dev.jurybox.contest.submission.Status;
import dev.jurybox.contest.submission.SubmissionFilter;
import dev.jurybox.contest.submission.SubmissionRow;
import dev.jurybox.contest.submission.Submissions;
import dev.jurybox.engine.BadInputException;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.Locale;

/** The option that each verdict waits for a judge before it counts. */
public final class Confirmation {
  private final Store store;
  private final Submissions submissions;
  private final Delivery delivery;
  private final Audit audit;

  Confirmation(Store store, Submissions submissions, Delivery delivery, Audit audit) {
    this.store = store;
    this.submissions = submissions;
    this.delivery = delivery;
    this.audit = audit;
  }

  public boolean isRequired() {
    return isRequired(store);
  }

  /** Turning it off lets out the verdicts that wait. */
  public void setRequired(boolean required) {
    store.change(change -> {
      String statement =
          required
              ? "INSERT OR IGNORE INTO verdict_confirmation VALUES (1)"
              : "DELETE FROM verdict_confirmation";
      if (change.sql().execute(statement) > 0) {
        delivery.reconsider(SubmissionFilter.ALL);
        change.changed(Subject.SETTINGS, "");
        String action = "Turned confirmation of verdicts " + (required ? "on" : "off");
        audit.record(Subject.SETTINGS, "", action, "");
      }
    });
  }

  /** Confirms all of them or, if one is not waiting for that, none. */
  public void confirm(Collection<String> submissionIds) {
    store.change(_ -> new LinkedHashSet<>(submissionIds).forEach(this::confirmOne));
  }

  static boolean isRequired(Store store) {
    return store.read(
        sql -> sql.select("SELECT count(*) FROM verdict_confirmation").mapTo(boolean.class).one());
  }

  private void confirmOne(String id) {
    SubmissionRow row = submissions.named(id);
    SubmissionRow.Withheld withheld = row.withheld();
    if (row.status() != Status.UNCONFIRMED || withheld == null) {
      throw new BadInputException(
          "submission %s is not waiting for confirmation: it is %s"
              .formatted(id, row.status().name().toLowerCase(Locale.ROOT)));
    }
    delivery.confirm(row);
    String action = "Confirmed %s for submission %s".formatted(withheld.verdict(), id);
    audit.record(Subject.SUBMISSION, id, action, "");
  }
}
