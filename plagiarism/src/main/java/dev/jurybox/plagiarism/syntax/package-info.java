/**
 * Turns source text into tokens and a syntax tree in which common disguises make no difference. May
 * use {@code source} and tree-sitter.
 */
@NullMarked
package dev.jurybox.plagiarism.syntax;

import org.jspecify.annotations.NullMarked;
