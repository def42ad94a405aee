package dev.kumite.lab.train;

import dev.kumite.core.RandomStream;
import dev.kumite.core.Role;
import dev.kumite.core.Scope;
import dev.kumite.core.Struct;
import dev.kumite.core.View;
import dev.kumite.fight.Body;
import dev.kumite.input.Trace;
import dev.kumite.lab.internal.Stun;
import dev.kumite.lab.train.TrainingOptions.Playback;

/** Plays the dummy's recordings one after another. Stun cuts one short, and the next waits until the dummy is at rest. */
final class Playlist extends View {
    /** How long the dummy stands free before each recording. */
    static final int REST_TICKS = 20;

    private static final Struct FIELDS = new Struct();
    private static final int PLAYING = FIELDS.add("playing", Role.VALUE);
    private static final int SLOT = FIELDS.add("slot", Role.VALUE);
    private static final int NEXT_SLOT = FIELDS.add("nextSlot", Role.VALUE);
    private static final int TICK = FIELDS.add("tick", Role.VALUE);
    private static final int RESTED = FIELDS.add("rested", Role.VALUE);

    private final Recordings recordings;
    private final RandomStream random;

    Playlist(Scope scope, Recordings recordings, RandomStream random) {
        super(scope, FIELDS);
        this.recordings = recordings;
        this.random = random;
    }

    /** Returns the slot that is playing, or -1. */
    int playing() {
        return readFlag(PLAYING) ? read(SLOT) : -1;
    }

    /** Returns the next tick's input: a recording's, or the one given if none is playing. */
    long next(Playback playback, Body body, long otherwise) {
        if (playback == Playback.OFF || Stun.holds(body)) {
            stop();
            return otherwise;
        }
        if (readFlag(PLAYING) && read(TICK) >= recordings.ticks(read(SLOT))) {
            stop();
        }
        if (!readFlag(PLAYING)) {
            increase(RESTED, body.status().isFree() ? 1 : 0);
            if (read(RESTED) <= REST_TICKS || !body.status().isFree() || !body.isGrounded() || !pick(playback)) {
                return otherwise;
            }
        }
        Trace trace = recordings.trace(read(SLOT));
        increase(TICK, 1);
        return trace.held(read(TICK) - 1, body.facingRight());
    }

    void stop() {
        writeFlag(PLAYING, false);
        write(RESTED, 0);
    }

    private boolean pick(Playback playback) {
        int filled = 0;
        for (int slot = 0; slot < TrainingOptions.RECORDINGS; slot++) {
            filled += recordings.ticks(slot) > 0 ? 1 : 0;
        }
        if (filled == 0) {
            return false;
        }
        int toPass = playback == Playback.AT_RANDOM ? random.nextInt(filled) : 0;
        int slot = read(NEXT_SLOT);
        while (recordings.ticks(slot) == 0 || toPass-- > 0) {
            slot = (slot + 1) % TrainingOptions.RECORDINGS;
        }
        write(SLOT, slot);
        write(NEXT_SLOT, (slot + 1) % TrainingOptions.RECORDINGS);
        write(TICK, 0);
        writeFlag(PLAYING, true);
        return true;
    }
}
