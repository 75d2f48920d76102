package dev.jurybox.app.ui.session;

import dev.jurybox.app.Workstation;
import dev.jurybox.app.ui.kit.Dialogs;
import dev.jurybox.engine.host.open.HostRequest;

/** What the window has whichever contest is open. */
public record Desk(
    Workstation workstation, HostRequest hosts, Preferences preferences, Dialogs dialogs) {}
