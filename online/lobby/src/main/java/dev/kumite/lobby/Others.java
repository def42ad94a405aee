package dev.kumite.lobby;

import dev.kumite.lobby.internal.Snapshot;
import dev.kumite.lobby.internal.StateReceiver;
import dev.kumite.net.internal.wire.BitReader;
import dev.kumite.net.internal.wire.Malformed;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The actors in a client's view. The network's thread changes them, and publishes copies that any thread may read. */
final class Others {
    private static final @Nullable Trail[] NOBODY = {};

    private final @Nullable Remote[] remotes = new Remote[Protocol.SLOTS];
    private @Nullable Trail[] draft = NOBODY;
    private volatile @Nullable Trail[] published = NOBODY;
    private long appearances;
    private final Badge ownKind;
    private Badge nextKind;

    Others(Badge ownKind) {
        this.ownKind = ownKind;
        nextKind = ownKind;
    }

    /** Returns the trails by slot, as of the last {@link #publish}. The array never changes. */
    @Nullable
    Trail[] trails() {
        return published;
    }

    void publish() {
        published = draft;
    }

    void clear() {
        Arrays.fill(remotes, null);
        draft = NOBODY;
        publish();
    }

    void apply(Event event, long newestPacket, int now) {
        if (event instanceof Event.Kind kind) {
            nextKind = kind.badge();
        } else if (event instanceof Event.Show show) {
            remotes[show.slot()] = new Remote(show, nextKind, ++appearances, newestPacket, now);
            nextKind = ownKind;
            changed(show.slot());
        } else if (event instanceof Event.Hide hide) {
            remotes[hide.slot()] = null;
            changed(hide.slot());
        } else if (event instanceof Event.Act act) {
            shown(act.slot()).add(act.deed());
            changed(act.slot());
        } else if (event instanceof Event.Status status) {
            shown(status.slot()).setStatus(status.text());
            changed(status.slot());
        }
    }

    private Remote shown(int slot) {
        Remote remote = remotes[slot];
        if (remote == null) {
            throw new Malformed("an event is about an actor that was not shown");
        }
        return remote;
    }

    /** Reads an actor's state. Returns false if its packet must not be acknowledged. */
    boolean readState(int slot, BitReader in, long packet, int now) {
        Remote remote = remotes[slot];
        if (remote == null || packet <= remote.shownInPacket) {
            StateReceiver.skip(in);
            return true;
        }
        Snapshot state = remote.receiver.read(in, packet);
        if (state != null) {
            remote.add(state, now);
            changed(slot);
        }
        return state != null;
    }

    private void changed(int slot) {
        if (draft == published || slot >= draft.length) {
            draft = Arrays.copyOf(draft, Math.max(draft.length, slot + 1));
        }
        Remote remote = remotes[slot];
        draft[slot] = remote == null ? null : remote.trail();
    }
}
