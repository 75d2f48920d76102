/** An exam: a contest whose sources were collected afterwards, and its marks. */
@NullMarked
package dev.jurybox.contest.exam;

import org.jspecify.annotations.NullMarked;
