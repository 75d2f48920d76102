/** Takes one submission through the tests of one problem, in a sandbox that the caller holds. */
@NullMarked
package dev.jurybox.engine.judge;

import org.jspecify.annotations.NullMarked;
