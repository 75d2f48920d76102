/** Routes, and the gate that each request passes. Uses {@code access}. */
@NullMarked
package dev.jurybox.server.web;

import org.jspecify.annotations.NullMarked;
