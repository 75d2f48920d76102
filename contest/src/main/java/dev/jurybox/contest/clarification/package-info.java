/** What teams ask and what the jury tells them. Uses teams, problems, alerts and the audit log. */
@NullMarked
package dev.jurybox.contest.clarification;

import org.jspecify.annotations.NullMarked;
