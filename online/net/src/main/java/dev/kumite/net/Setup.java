package dev.kumite.net;

import dev.kumite.net.internal.wire.BitReader;
import dev.kumite.net.internal.wire.BitWriter;
import java.util.ArrayList;
import java.util.List;

/** What the players chose for a match, and a seed that none of them could steer. Every machine has the same. Immutable. */
public final class Setup {
    /** The longest choice, which is 4,096 bytes. */
    public static final int MAX_CHOICE_BYTES;

    // Set here, so that callers do not compile in a value that a later release may change.
    static {
        MAX_CHOICE_BYTES = 4096;
    }

    static final Setup NONE = new Setup(List.of(), List.of(), 0);

    private final List<String> names;
    private final List<byte[]> choices;
    private final long seed;

    Setup(List<String> names, List<byte[]> choices, long seed) {
        this.names = names;
        this.choices = choices;
        this.seed = seed;
    }

    /** Returns how many players there are. */
    public int playerCount() {
        return names.size();
    }

    /** Returns the name of a player's machine. */
    public String name(int player) {
        return names.get(player);
    }

    /** Returns what a player chose. It comes from another machine, so check it as you would any input. */
    public byte[] choice(int player) {
        return choices.get(player).clone();
    }

    /** Returns the seed, which is 0 if the match began with no choosing. */
    public long seed() {
        return seed;
    }

    void write(BitWriter out) {
        out.number(names.size());
        names.forEach(out::text);
        choices.forEach(out::blob);
        out.word(seed);
    }

    static Setup read(BitReader in) {
        List<String> names = in.list(NetSettings.MAX_PLAYERS, name -> name.text(Profile.MAX_TEXT_BYTES));
        var choices = new ArrayList<byte[]>();
        names.forEach(name -> choices.add(in.blob(MAX_CHOICE_BYTES)));
        return new Setup(names, choices, in.word());
    }
}
