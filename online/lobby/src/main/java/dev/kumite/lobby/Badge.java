package dev.kumite.lobby;

import dev.kumite.net.internal.wire.BitReader;
import dev.kumite.net.internal.wire.BitWriter;
import java.util.Arrays;
import java.util.List;

/**
 * What travels of an {@link ActorKind}, which is all that a server knows of it.
 *
 * @param keys has a hash of each variable's name
 */
record Badge(String name, long hash, List<Integer> keys) {
    /** For a guest that has no graph. */
    static final Badge NONE = new Badge("", 0, List.of());

    static Badge read(BitReader in) {
        String name = in.text(Texts.NAME);
        long hash = in.word();
        var keys = new Integer[in.number(ActorKind.MAX_VARIABLES)];
        Arrays.setAll(keys, index -> in.small(Integer.SIZE));
        return new Badge(name, hash, List.of(keys));
    }

    void write(BitWriter out) {
        out.text(name).word(hash).number(variables());
        keys.forEach(key -> out.bits(key, Integer.SIZE));
    }

    int variables() {
        return keys.size();
    }

    boolean clashesWith(Badge other) {
        return name.equals(other.name) && !equals(other);
    }
}
