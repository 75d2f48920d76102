/** Tries a host with real programs, and times its slots. Uses hosts, languages and compiling. */
@NullMarked
package dev.jurybox.engine.host.selftest;

import org.jspecify.annotations.NullMarked;
