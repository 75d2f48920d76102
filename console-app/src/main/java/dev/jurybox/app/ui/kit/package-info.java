/**
 * What all screens are built from: texts, slow work, dialogs and small controls. Knows no contest
 * and no screen.
 */
@NullMarked
package dev.jurybox.app.ui.kit;

import org.jspecify.annotations.NullMarked;
