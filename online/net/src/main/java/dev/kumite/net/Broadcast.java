package dev.kumite.net;

import org.jspecify.annotations.Nullable;

/** A match as spectators get it: what it was built from, its confirmed inputs so far, and how it ended. */
final class Broadcast {
    final Terms terms;
    final Setup setup;
    final InputLog inputs;

    /** The tick that spectators should have reached. It stands still once the match has ended. */
    int liveTick;

    Message.@Nullable End end;

    Broadcast(Terms terms, Setup setup, InputLog inputs) {
        this.terms = terms;
        this.setup = setup;
        this.inputs = inputs;
    }
}
