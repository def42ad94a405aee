package dev.kumite.net;

import dev.kumite.core.Hashes;
import dev.kumite.core.Simulation;
import dev.kumite.net.internal.wire.BitReader;
import dev.kumite.net.internal.wire.BitWriter;
import dev.kumite.net.internal.wire.Malformed;
import org.jspecify.annotations.Nullable;

/** What machines must agree on before a match can start. */
record Terms(int playerCount, int inputBits, long fingerprint, long startChecksum) {
    /** Six hours. No match that is watched or saved may be longer, which bounds what others can make us keep. */
    static final int MAX_LOGGED_TICKS = 6 * 3600 * Simulation.TICKS_PER_SECOND;

    private static final int MAX_PLAYERS = 16;

    static <S> Terms of(GameAdapter<S> game) {
        if (game.inputBits() < 1 || game.inputBits() > Long.SIZE) {
            throw new IllegalArgumentException("an input has from 1 to 64 bits, not " + game.inputBits());
        }
        if (game.playerCount() < 1 || game.playerCount() > MAX_PLAYERS) {
            throw new IllegalArgumentException(
                    "a game has from 1 to " + MAX_PLAYERS + " players, not " + game.playerCount());
        }
        return new Terms(game.playerCount(), game.inputBits(), game.fingerprint(), game.checksum(game.capture(null)));
    }

    static Terms read(BitReader in) {
        var terms = new Terms(
                in.number(MAX_PLAYERS, "a match has too many players"), in.number(Long.SIZE), in.word(), in.word());
        Malformed.unless(terms.playerCount > 0 && terms.inputBits > 0, "a match has no players or no inputs");
        return terms;
    }

    void write(BitWriter out) {
        out.number(playerCount).number(inputBits).word(fingerprint).word(startChecksum);
    }

    /** Returns how other terms differ from these, in words, or null if they do not. */
    @Nullable
    String differenceFrom(Terms other) {
        if (playerCount != other.playerCount) {
            return "it has " + other.playerCount + " players and ours has " + playerCount;
        }
        if (inputBits != other.inputBits) {
            return "its inputs have " + other.inputBits + " bits and ours have " + inputBits;
        }
        if (fingerprint != other.fingerprint) {
            return "its fingerprint is " + Hashes.hex(other.fingerprint) + " and ours is " + Hashes.hex(fingerprint);
        }
        return startChecksum == other.startChecksum ? null : "it starts from another state";
    }
}
