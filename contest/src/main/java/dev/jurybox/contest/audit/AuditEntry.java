package dev.jurybox.contest.audit;

import dev.jurybox.contest.event.Subject;
import java.time.Instant;

/**
 * One action of the jury's.
 *
 * @param account the account that acted from another machine, or else the user that Jurybox ran as
 * @param item the id of the thing acted on; empty when it was no single thing
 * @param reason empty when none was given
 */
public record AuditEntry(
    long id,
    Instant at,
    String account,
    Subject subject,
    String item,
    String action,
    String reason) {}
