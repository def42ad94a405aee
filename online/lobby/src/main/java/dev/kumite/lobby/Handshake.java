package dev.kumite.lobby;

import dev.kumite.lobby.internal.Channel;
import dev.kumite.lobby.internal.Keys;
import dev.kumite.net.internal.wire.BitReader;
import dev.kumite.net.internal.wire.BitWriter;
import dev.kumite.net.internal.wire.Malformed;
import dev.kumite.net.internal.wire.PacketType;
import java.nio.ByteBuffer;
import java.util.concurrent.TimeUnit;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** A client's asking to join, until it is welcomed or refused. */
final class Handshake {
    private static final long REPEAT_NANOS = TimeUnit.MILLISECONDS.toNanos(200);

    /** What a welcome gives. */
    record Admission(int slot, int id, Channel channel) {}

    private final Badge kind;
    private final String name;
    private final long token;
    private final Keys keys;
    private long cookie;
    private long dueAt;

    Handshake(Badge kind, String name, RandomGenerator random, long now) {
        this.kind = kind;
        this.name = name;
        token = random.nextLong();
        keys = new Keys(random);
        dueAt = now;
    }

    /** Returns the request, if it is time to send it again. */
    @Nullable
    ByteBuffer request(long now) {
        if (now - dueAt < 0) {
            return null;
        }
        dueAt = now + REPEAT_NANOS;
        var out = new BitWriter().octet(PacketType.LOBBY_JOIN).octet(Protocol.VERSION);
        kind.write(out.word(token).word(cookie).raw(keys.published()));
        return ByteBuffer.wrap(out.text(name).toBytes());
    }

    /** Reads the token that begins every answer, which only someone who saw the request can know. */
    boolean isAnsweredBy(BitReader in) {
        return in.word() == token;
    }

    void readCookie(BitReader in, long now) {
        long given = in.word();
        dueAt = given == cookie ? dueAt : now;
        cookie = given;
    }

    Admission readWelcome(BitReader in, byte[] bytes, int length) {
        int slot = in.small(Protocol.SLOT_BITS);
        int id = in.small(Integer.SIZE);
        Keys.Seals seals = keys.agree(in.raw(Keys.BYTES), token, id);
        Malformed.unless(
                id > 0 && seals.down().isOn(Protocol.WELCOME_COUNTER, bytes, 0, length), "a welcome is forged");
        return new Admission(slot, id, new Channel(seals.up(), seals.down()));
    }
}
