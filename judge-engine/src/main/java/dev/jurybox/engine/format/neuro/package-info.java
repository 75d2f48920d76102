/** Reads Neuro OJ bundles: evaluator problems, with a problem.json and an evaluate.py. */
@NullMarked
package dev.jurybox.engine.format.neuro;

import org.jspecify.annotations.NullMarked;
