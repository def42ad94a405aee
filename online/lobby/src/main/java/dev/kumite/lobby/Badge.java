package dev.kumite.lobby;

import dev.kumite.net.internal.wire.BitReader;
import dev.kumite.net.internal.wire.BitWriter;

/** What travels of an {@link ActorKind}, which is all that a server knows of it. */
record Badge(String name, long hash, int variables) {
    /** For a guest that has no graph. */
    static final Badge NONE = new Badge("", 0, 0);

    static Badge read(BitReader in) {
        return new Badge(in.text(Texts.NAME), in.word(), in.number(ActorKind.MAX_VARIABLES));
    }

    void write(BitWriter out) {
        out.text(name).word(hash).number(variables);
    }

    boolean clashesWith(Badge other) {
        return name.equals(other.name) && !equals(other);
    }
}
