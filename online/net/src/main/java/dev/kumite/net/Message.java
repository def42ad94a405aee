package dev.kumite.net;

import dev.kumite.net.internal.link.Link;
import dev.kumite.net.internal.link.RelaySeat;
import dev.kumite.net.internal.wire.BitReader;
import dev.kumite.net.internal.wire.BitWriter;
import dev.kumite.net.internal.wire.Malformed;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What machines say to one another once and in order. Its first byte is its type. */
@SuppressWarnings("ArrayRecordComponent") // Messages are read and written, and never compared.
sealed interface Message {
    int HASH_BYTES = 32;
    int MAX_REASON_BYTES = 2000;

    /** Writes its type and body. */
    void write(BitWriter out);

    default byte[] encode() {
        var out = new BitWriter();
        write(out);
        return out.toBytes();
    }

    static Message decode(byte[] bytes) {
        var in = new BitReader(bytes);
        return switch (in.octet()) {
            case Introduce.TYPE -> new Introduce(Profile.read(in));
            case Farewell.TYPE -> new Farewell(in.text(MAX_REASON_BYTES));
            case Roster.TYPE ->
                new Roster(in.number(), in.number(NetSettings.MAX_PLAYERS), in.blob(HASH_BYTES), Entry.readAll(in));
            case Greet.TYPE -> new Greet(in.number());
            case Shortcut.TYPE -> new Shortcut(in.address());
            case Commit.TYPE -> new Commit(in.raw(HASH_BYTES));
            case Reveal.TYPE ->
                new Reveal(in.raw(HASH_BYTES), in.list(NetSettings.MAX_PLAYERS, it -> it.blob(Setup.MAX_CHOICE_BYTES)));
            case Begin.TYPE -> new Begin(Terms.read(in));
            case Cut.TYPE -> new Cut(in.list(NetSettings.MAX_PLAYERS, Tail::read));
            case Finish.TYPE -> new Finish(in.number(), in.word());
            case Checksums.TYPE -> new Checksums(in.number(), in.list(Checksums.MAX_COUNT, BitReader::word));
            case Exhibit.TYPE -> new Exhibit(in.number(), Fields.read(in));
            case Announce.TYPE -> new Announce(Terms.read(in), Setup.read(in));
            case Inputs.TYPE -> new Inputs(in.number(), in.blob(Link.MAX_MESSAGE_BYTES));
            case End.TYPE -> new End(in.octet() != 0, in.word());
            default -> throw new Malformed("no message has that type");
        };
    }

    /** A caller asks the host to be let in. */
    record Introduce(Profile profile) implements Message {
        static final int TYPE = 1;

        @Override
        public void write(BitWriter out) {
            profile.write(out.octet(TYPE));
        }
    }

    /** The last message on a link. With a reason it turns the other away, and with none its sender is leaving. */
    record Farewell(String reason) implements Message {
        static final int TYPE = 2;
        static final Farewell LEAVING = new Farewell("");

        @Override
        public void write(BitWriter out) {
            out.octet(TYPE).text(reason);
        }
    }

    /** One machine of a roster. Guests are told one another's addresses, or their seats at the relay. */
    record Entry(
            int id,
            String name,
            String note,
            int players,
            @Nullable SocketAddress address) {
        private static final int NOWHERE = 0;
        private static final int DIRECT = 1;
        private static final int SEAT = 2;

        static List<Entry> readAll(BitReader in) {
            return in.list(NetSettings.MAX_PLAYERS, Entry::read);
        }

        private static Entry read(BitReader in) {
            return new Entry(
                    in.number(),
                    in.text(Profile.MAX_TEXT_BYTES),
                    in.text(Profile.MAX_TEXT_BYTES),
                    in.number(NetSettings.MAX_PLAYERS),
                    switch (in.number(SEAT)) {
                        case DIRECT -> in.address();
                        case SEAT -> RelaySeat.of(in.octet());
                        default -> null;
                    });
        }

        void write(BitWriter out) {
            out.number(id).text(name).text(note).number(players);
            if (address instanceof InetSocketAddress direct) {
                out.number(DIRECT).address(direct);
            } else if (address instanceof RelaySeat seat) {
                out.number(SEAT).octet(seat.number());
            } else {
                out.number(NOWHERE);
            }
        }
    }

    /** The host says who is in, host first. A spectator is told only of the host, and no secret. */
    record Roster(int you, int players, byte[] fellowSecret, List<Entry> entries) implements Message {
        static final int TYPE = 3;

        @Override
        public void write(BitWriter out) {
            out.octet(TYPE).number(you).number(players).blob(fellowSecret).number(entries.size());
            entries.forEach(entry -> entry.write(out));
        }
    }

    /** A guest tells an earlier guest which of the roster it is. */
    record Greet(int id) implements Message {
        static final int TYPE = 4;

        @Override
        public void write(BitWriter out) {
            out.octet(TYPE).number(id);
        }
    }

    /** Where its sender might be reached without the relay. */
    record Shortcut(InetSocketAddress address) implements Message {
        static final int TYPE = 5;

        @Override
        public void write(BitWriter out) {
            out.octet(TYPE).address(address);
        }
    }

    /** Binds its sender to a choice without showing it. */
    record Commit(byte[] hash) implements Message {
        static final int TYPE = 6;

        @Override
        public void write(BitWriter out) {
            out.octet(TYPE).raw(hash);
        }
    }

    /** Shows a choice for each of its sender's players, once all are bound. */
    record Reveal(byte[] salt, List<byte[]> choices) implements Message {
        static final int TYPE = 7;

        @Override
        public void write(BitWriter out) {
            out.octet(TYPE).raw(salt).number(choices.size());
            choices.forEach(out::blob);
        }
    }

    /** Its sender has built the match and is ready for tick 0. */
    record Begin(Terms terms) implements Message {
        static final int TYPE = 8;

        @Override
        public void write(BitWriter out) {
            terms.write(out.octet(TYPE));
        }
    }

    /** The last inputs known of a machine that has gone, which end before tick {@code end}. */
    record Tail(int id, int end, List<Long> inputs) {
        static Tail read(BitReader in) {
            return new Tail(
                    in.number(), in.number(), in.list(InputQueue.REACH * NetSettings.MAX_PLAYERS, BitReader::word));
        }

        void write(BitWriter out) {
            out.number(id).number(end).number(inputs.size());
            inputs.forEach(out::word);
        }
    }

    /** Every machine that its sender has dropped from the match. */
    record Cut(List<Tail> tails) implements Message {
        static final int TYPE = 9;

        @Override
        public void write(BitWriter out) {
            out.octet(TYPE).number(tails.size());
            tails.forEach(tail -> tail.write(out));
        }
    }

    /** Confirmed inputs have ended its sender's match after this many ticks. */
    record Finish(int ticks, long checksum) implements Message {
        static final int TYPE = 10;

        @Override
        public void write(BitWriter out) {
            out.octet(TYPE).number(ticks).word(checksum);
        }
    }

    /** Its sender has stopped for a desync. These are of all the confirmed states that it keeps. */
    record Checksums(int firstTick, List<Long> values) implements Message {
        static final int TYPE = 11;
        static final int MAX_COUNT = 600;

        @Override
        public void write(BitWriter out) {
            out.octet(TYPE).number(firstTick).number(values.size());
            values.forEach(out::word);
        }
    }

    /** Its sender's state after the first tick whose checksums differ. */
    record Exhibit(int tick, Fields fields) implements Message {
        static final int TYPE = 12;

        @Override
        public void write(BitWriter out) {
            fields.write(out.octet(TYPE).number(tick));
        }
    }

    /** The host tells a spectator of a match. */
    record Announce(Terms terms, Setup setup) implements Message {
        static final int TYPE = 13;

        @Override
        public void write(BitWriter out) {
            terms.write(out.octet(TYPE));
            setup.write(out);
        }
    }

    /** The next confirmed inputs of that match, and the tick that spectators should have reached. */
    record Inputs(int liveTick, byte[] run) implements Message {
        static final int TYPE = 14;

        @Override
        public void write(BitWriter out) {
            out.octet(TYPE).number(liveTick).blob(run);
        }
    }

    /** That match has no more inputs. If it was played to its finish, the checksum is of its last state. */
    record End(boolean finished, long checksum) implements Message {
        static final int TYPE = 15;

        @Override
        public void write(BitWriter out) {
            out.octet(TYPE).octet(finished ? 1 : 0).word(checksum);
        }
    }
}
