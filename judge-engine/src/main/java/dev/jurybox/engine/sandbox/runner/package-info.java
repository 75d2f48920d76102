/**
 * The console's half of the protocol of the C runner, whose source lies beside it as resources.
 * Knows nothing of how a runner is launched.
 */
@NullMarked
package dev.jurybox.engine.sandbox.runner;

import org.jspecify.annotations.NullMarked;
