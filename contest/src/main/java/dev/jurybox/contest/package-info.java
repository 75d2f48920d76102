/** An open contest folder, which wires the subjects together. No subject uses this package. */
@NullMarked
package dev.jurybox.contest;

import org.jspecify.annotations.NullMarked;
