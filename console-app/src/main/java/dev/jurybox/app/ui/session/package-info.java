/** What the screens of one open contest share. Uses the kit and the contest, and no screen. */
@NullMarked
package dev.jurybox.app.ui.session;

import org.jspecify.annotations.NullMarked;
