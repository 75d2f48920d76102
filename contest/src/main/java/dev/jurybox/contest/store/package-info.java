/** The database: its format, transactions and event log. Each subject keeps its own SQL. */
@NullMarked
package dev.jurybox.contest.store;

import org.jspecify.annotations.NullMarked;
