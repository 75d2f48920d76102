/** What a check is given: submissions, templates and files left out. Uses no other package. */
@NullMarked
package dev.jurybox.plagiarism.source;

import org.jspecify.annotations.NullMarked;
