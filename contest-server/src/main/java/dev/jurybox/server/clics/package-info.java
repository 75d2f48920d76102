/**
 * The CLICS Contest API, version 2023-06, under {@code /api}. Uses {@code web} and {@code access}.
 */
@NullMarked
package dev.jurybox.server.clics;

import org.jspecify.annotations.NullMarked;
