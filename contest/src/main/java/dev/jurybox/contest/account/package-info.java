/** Who may log in, as what, and who has. Uses the store and the audit log. */
@NullMarked
package dev.jurybox.contest.account;

import org.jspecify.annotations.NullMarked;
