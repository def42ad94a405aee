package dev.kumite.net;

import dev.kumite.net.internal.wire.Malformed;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A spectator's end of the host's feed. It keeps the match that is arriving, and whether that has been opened. */
final class Tuner {
    private @Nullable Broadcast arriving;
    private boolean opened;

    void received(Message message, int players) {
        if (message instanceof Message.Announce announcement) {
            Malformed.unless(arriving == null || arriving.end != null, "it began a match within another");
            Terms terms = announcement.terms();
            Malformed.unless(
                    terms.playerCount() == players && announcement.setup().playerCount() == players,
                    "its players do not add up");
            arriving = new Broadcast(terms, announcement.setup(), new InputLog(terms));
            opened = false;
        } else if (arriving == null || arriving.end != null) {
            throw new Malformed("it sent a message out of turn");
        } else if (message instanceof Message.Inputs inputs) {
            arriving.inputs.addEncoded(inputs.run());
            arriving.liveTick = inputs.liveTick();
        } else if (message instanceof Message.End end) {
            arriving.end = end;
        } else {
            throw new Malformed("it sent a message that is not for spectators");
        }
    }

    /** Returns the match that waits to be watched, or null. */
    @Nullable
    Broadcast waiting() {
        return opened ? null : arriving;
    }

    Broadcast open() {
        opened = true;
        return Objects.requireNonNull(arriving);
    }
}
