/** The run from which the JVM makes its start-up cache. Nothing else uses it. */
@NullMarked
package dev.jurybox.app.startup;

import org.jspecify.annotations.NullMarked;
