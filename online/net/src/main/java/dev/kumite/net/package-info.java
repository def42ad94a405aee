/**
 * Rollback for any deterministic game. Wrap the game in a {@link dev.kumite.net.GameAdapter}, meet the other players in
 * a {@link dev.kumite.net.Room}, and call {@link dev.kumite.net.Session#update} once a frame.
 *
 * <p>Nothing here starts a thread. A room and its sessions are used by one thread at a time.
 */
@NullMarked
package dev.kumite.net;

import org.jspecify.annotations.NullMarked;
