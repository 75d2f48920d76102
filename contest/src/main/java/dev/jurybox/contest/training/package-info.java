/** Weekly training: problems picked from earlier contests, and how each pupil is getting on. */
@NullMarked
package dev.jurybox.contest.training;

import org.jspecify.annotations.NullMarked;
