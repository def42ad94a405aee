package dev.kumite.input;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * On which ticks of some input a command completes, and why each other attempt at it did not. An attempt is a tick on
 * which its button or last step was entered. This is for tools: it allocates, and is slower than matching. Immutable.
 */
public final class Explanation {
    /** An attempt that failed. Immutable. */
    public static final class Miss {
        private final int tick;
        private final String reason;

        private Miss(int tick, String reason) {
            this.tick = tick;
            this.reason = reason;
        }

        /** Returns its tick, from 0. */
        public int tick() {
            return tick;
        }

        /** Returns why it failed, in words that are fit to show to a player. Later releases may reword it. */
        public String reason() {
            return reason;
        }

        @Override
        public String toString() {
            return "tick " + tick + ": " + reason;
        }
    }

    private final List<Integer> ticks = new ArrayList<>();
    private final List<Miss> misses = new ArrayList<>();

    private Explanation() {}

    /** Plays a trace against one command. Nothing is consumed, so one motion may serve several presses. */
    public static Explanation of(Command command, Trace trace) {
        return of(CommandSet.of(List.of(command)), List.of(command.toString()), 0, trace);
    }

    /**
     * Plays a trace against one command of a set. A tick on which it completes but a better one does too is among both
     * the ticks and the misses.
     *
     * @param names what to call each command of the set, such as the name of its move
     */
    public static Explanation of(CommandSet commands, List<String> names, int index, Trace trace) {
        if (names.size() != commands.size()) {
            throw new IllegalArgumentException(
                    "there are " + names.size() + " names for " + commands.size() + " commands");
        }
        Command command = commands.get(index);
        var explanation = new Explanation();
        var reader = new CommandReader(commands, trace.buttons(), Opposites.NEUTRAL);
        var diagnosis = new Diagnosis(command, reader.history());
        int afterLastMatch = 0;
        for (int tick = 0; tick < trace.length(); tick++) {
            reader.buffer().clear();
            reader.tick(trace.held(tick, true), true);
            if (!diagnosis.isAttempt()) {
                continue;
            }
            Optional<String> reason = diagnosis.whyNot();
            if (reason.isPresent()) {
                explanation.misses.add(new Miss(tick, reason.get()));
                continue;
            }
            explanation.forgiveFrom(Math.max(afterLastMatch, diagnosis.startTick()));
            explanation.ticks.add(tick);
            afterLastMatch = tick + 1;
            int best = reader.buffer().command(0);
            if (best != index) {
                explanation.misses.add(new Miss(tick, "matched, but " + names.get(best) + " outranked it"));
            }
        }
        if (explanation.ticks.isEmpty() && explanation.misses.isEmpty()) {
            explanation.misses.add(new Miss(Math.max(0, trace.length() - 1), diagnosis.noAttempt()));
        }
        return explanation;
    }

    /**
     * Says why a command did not complete on the tick that a history recorded last, or nothing if it did. It changes no
     * state, so a training mode can ask during a match, before the fighter consumes anything of that tick.
     */
    public static Optional<String> whyNot(Command command, History history) {
        var diagnosis = new Diagnosis(command, history);
        return diagnosis.isAttempt() ? diagnosis.whyNot() : Optional.of(diagnosis.noAttempt());
    }

    /** The first tap of a dash, or the first button of a chord, turns out to have been no miss. */
    private void forgiveFrom(int tick) {
        while (!misses.isEmpty() && misses.get(misses.size() - 1).tick() >= tick) {
            misses.remove(misses.size() - 1);
        }
    }

    /** Returns the ticks, from 0, on which the command completes. */
    public List<Integer> ticks() {
        return Collections.unmodifiableList(ticks);
    }

    /** Returns the failed attempts in order. If there was no attempt at all, one miss on the last tick says so. */
    public List<Miss> misses() {
        return Collections.unmodifiableList(misses);
    }
}
