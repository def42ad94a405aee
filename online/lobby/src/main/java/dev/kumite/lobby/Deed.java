package dev.kumite.lobby;

import dev.kumite.lobby.internal.Snapshot;

/**
 * An action with the flags and variables of its moment.
 *
 * @param past is true if it was done before the viewer could see the actor
 */
record Deed(Action action, Snapshot moment, boolean past) {}
