package dev.kumite.lab.train;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * What a player chooses in training. A {@link Training} reads it on every tick, so a change counts at once. It names no
 * fighter or ruleset, and so outlasts them. A later release may add constants to any of its enums. Not thread-safe.
 */
public final class TrainingOptions {
    /** How many recordings are kept, which is 4. */
    public static final int RECORDINGS;

    // Set here, so that callers do not compile in a value that a later release may change.
    static {
        RECORDINGS = 4;
    }

    /** What the dummy does when it has nothing else to do. */
    public enum Stance {
        STAND,
        CROUCH,
        JUMP
    }

    /** Which attacks the dummy blocks. */
    public enum Guard {
        NONE,
        ALL,
        /** It takes one hit and then blocks all that it can, which shows whether a combo is true. */
        AFTER_FIRST_HIT,
        /** Half of those that find it out of blockstun. */
        RANDOM
    }

    /** Which throws the dummy breaks. */
    public enum ThrowBreak {
        NEVER,
        ALWAYS,
        RANDOM
    }

    /** When the dummy does a reversal. */
    public enum Occasion {
        WAKE_UP,
        AFTER_BLOCK,
        AFTER_HIT
    }

    /** How the dummy goes through its recordings. */
    public enum Playback {
        OFF,
        IN_TURN,
        AT_RANDOM
    }

    /** Where a reset puts the fighters. */
    public enum Place {
        CENTRE,
        LEFT_CORNER,
        RIGHT_CORNER
    }

    private Stance stance = Stance.STAND;
    private Guard guard = Guard.NONE;
    private ThrowBreak throwBreak = ThrowBreak.NEVER;
    private Playback playback = Playback.OFF;
    private Place place = Place.CENTRE;
    private boolean swapped;
    private boolean refillsHealth = true;
    private boolean refillsMeter = true;
    private final Map<Occasion, String> reversals = new EnumMap<>(Occasion.class);
    private final List<String> recordings = new ArrayList<>(Collections.nCopies(RECORDINGS, ""));

    /** Starts with a dummy that stands and takes everything, in the centre, and with both refills on. */
    public TrainingOptions() {}

    /** Returns what the dummy does when it has nothing else to do. */
    public Stance stance() {
        return stance;
    }

    /** Sets {@link #stance()}. */
    public void setStance(Stance stance) {
        this.stance = Objects.requireNonNull(stance);
    }

    /** Returns which attacks the dummy blocks. */
    public Guard guard() {
        return guard;
    }

    /** Sets {@link #guard()}. */
    public void setGuard(Guard guard) {
        this.guard = Objects.requireNonNull(guard);
    }

    /** Returns which throws the dummy breaks. */
    public ThrowBreak throwBreak() {
        return throwBreak;
    }

    /** Sets {@link #throwBreak()}. */
    public void setThrowBreak(ThrowBreak throwBreak) {
        this.throwBreak = Objects.requireNonNull(throwBreak);
    }

    /** Returns how the dummy goes through its recordings. */
    public Playback playback() {
        return playback;
    }

    /** Sets {@link #playback()}. */
    public void setPlayback(Playback playback) {
        this.playback = Objects.requireNonNull(playback);
    }

    /** Returns where a reset puts the fighters. */
    public Place place() {
        return place;
    }

    /** Sets {@link #place()}. */
    public void setPlace(Place place) {
        this.place = Objects.requireNonNull(place);
    }

    /** Returns whether a reset puts the player on the right, or in the corner, in place of the dummy. */
    public boolean swapped() {
        return swapped;
    }

    /** Sets {@link #swapped()}. */
    public void setSwapped(boolean swapped) {
        this.swapped = swapped;
    }

    /** Returns whether health and the guard meter come back a moment after a combo. */
    public boolean refillsHealth() {
        return refillsHealth;
    }

    /** Sets {@link #refillsHealth()}. */
    public void setRefillsHealth(boolean refillsHealth) {
        this.refillsHealth = refillsHealth;
    }

    /** Returns whether the super meter, and all else that moves spend, is full between combos. */
    public boolean refillsMeter() {
        return refillsMeter;
    }

    /** Sets {@link #refillsMeter()}. */
    public void setRefillsMeter(boolean refillsMeter) {
        this.refillsMeter = refillsMeter;
    }

    /** Returns the name of the dummy's move for an occasion, or empty. */
    public String reversal(Occasion occasion) {
        return reversals.getOrDefault(occasion, "");
    }

    /** Names the dummy's move for an occasion. A dummy that has no such move does nothing. */
    public void setReversal(Occasion occasion, String move) {
        reversals.put(occasion, move);
    }

    /** Returns a recording, from 0, as a trace in which 6 is forward on every tick. It is empty if there is none. */
    public String recording(int slot) {
        return recordings.get(slot);
    }

    /** Sets a recording. One with a button that the ruleset lacks is kept, and is not played. */
    public void setRecording(int slot, String trace) {
        recordings.set(slot, trace);
    }
}
