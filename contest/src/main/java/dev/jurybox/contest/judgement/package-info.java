/** Finished judgements, which never change. Uses the store. */
@NullMarked
package dev.jurybox.contest.judgement;

import org.jspecify.annotations.NullMarked;
