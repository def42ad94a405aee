package dev.kumite.lobby;

import dev.kumite.lobby.internal.Delta;
import dev.kumite.lobby.internal.Field;
import dev.kumite.lobby.internal.Snapshot;
import dev.kumite.net.internal.wire.BitReader;
import dev.kumite.net.internal.wire.BitWriter;
import org.jspecify.annotations.Nullable;

/** What travels reliably. Kinds that a release does not know, and bytes after those that it does, are ignored. */
sealed interface Event {
    int SHOW = 1;
    int HIDE = 2;
    int ACT = 3;
    int STATUS = 4;
    int MESSAGE = 5;
    int KIND = 6;

    /** A client's events are about itself, whatever slot they name. It names this one. */
    int OWN_SLOT = 0;

    void write(BitWriter out);

    default byte[] toBytes() {
        var out = new BitWriter();
        write(out);
        return out.toBytes();
    }

    /** Returns the event, or null if it is of a later release. */
    static @Nullable Event read(byte[] bytes) {
        var in = new BitReader(bytes);
        return switch (in.octet()) {
            case SHOW -> Show.read(in);
            case HIDE -> new Hide(slot(in));
            case ACT -> new Act(slot(in), new Deed(Action.read(in), Delta.readWhole(in), false));
            case STATUS -> new Status(slot(in), in.text(Texts.STATUS));
            case MESSAGE -> new Message(in.number(), in.text(Texts.MESSAGE));
            case KIND -> new Kind(Badge.read(in));
            default -> null;
        };
    }

    private static int slot(BitReader in) {
        return in.number(Protocol.SLOTS - 1);
    }

    /** An actor comes into view, as it is now: its newest state, how old that is, and the action that it is still in. */
    record Show(
            int slot,
            Identity who,
            Snapshot state,
            int ageMillis,
            @Nullable Deed deed) implements Event {
        private static Show read(BitReader in) {
            int slot = Event.slot(in);
            String kind = in.text(Texts.NAME);
            var who = new Identity(in.number(), in.text(Texts.NAME), kind, in.text(Texts.STATUS));
            Snapshot state = Delta.readWhole(in);
            int ageMillis = in.number();
            Deed deed = in.flag()
                    ? new Deed(
                            Action.read(in),
                            state.edit()
                                    .bits(Field.TIME, in.small(Integer.SIZE))
                                    .done(),
                            true)
                    : null;
            return new Show(slot, who, state, ageMillis, deed);
        }

        @Override
        public void write(BitWriter out) {
            out.octet(SHOW).number(slot).text(who.kind());
            out.number(who.id()).text(who.name()).text(who.status());
            Delta.write(out, Snapshot.ZERO, state);
            out.number(ageMillis).flag(deed != null);
            if (deed != null) {
                deed.action().write(out);
                out.bits(deed.moment().time(), Integer.SIZE);
            }
        }
    }

    /** Comes just before an actor is shown whose kind is not the client's own. The two would not fit in one packet. */
    record Kind(Badge badge) implements Event {
        @Override
        public void write(BitWriter out) {
            badge.write(out.octet(KIND));
        }
    }

    /** An actor has left, or is in another cell. */
    record Hide(int slot) implements Event {
        @Override
        public void write(BitWriter out) {
            out.octet(HIDE).number(slot);
        }
    }

    /** An actor acts. */
    record Act(int slot, Deed deed) implements Event {
        @Override
        public void write(BitWriter out) {
            deed.action().write(out.octet(ACT).number(slot));
            Delta.write(out, Snapshot.ZERO, deed.moment());
        }
    }

    /** An actor has a new status. */
    record Status(int slot, String text) implements Event {
        static Status own(String text) {
            return new Status(OWN_SLOT, Texts.checked(text, Texts.STATUS, "a status"));
        }

        @Override
        public void write(BitWriter out) {
            out.octet(STATUS).number(slot).text(text);
        }
    }

    /** A private message. The actor is its receiver on the way to the server, and its sender on the way from there. */
    record Message(int actorId, String text) implements Event {
        static Message to(int actorId, String text) {
            return new Message(Identity.checked(actorId), Texts.checked(text, Texts.MESSAGE, "a message"));
        }

        @Override
        public void write(BitWriter out) {
            out.octet(MESSAGE).number(actorId).text(text);
        }
    }
}
