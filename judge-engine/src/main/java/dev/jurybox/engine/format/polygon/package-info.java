/** Packages of Polygon, the Codeforces problem-setting site: standard, Linux and Windows. */
@NullMarked
package dev.jurybox.engine.format.polygon;

import org.jspecify.annotations.NullMarked;
