/**
 * Actors that each belong to one machine and are shown on the others as puppets. A game writes its own through a {@link
 * dev.kumite.lobby.LobbyClient} and shows the rest through {@link dev.kumite.lobby.Puppets}, and a {@link
 * dev.kumite.lobby.LobbyServer} stands between them. Units are metres, radians and seconds, and y is up.
 */
@NullMarked
package dev.kumite.lobby;

import org.jspecify.annotations.NullMarked;
