package dev.kumite.input;

/** Decides whether one command completes on the tick recorded last. Its fields are scratch. */
final class Matcher {
    static final int NO_MATCH = -1;

    private final History history;
    final MotionSearch motions;
    final SequenceSearch sequences;

    /** After a match, the tick on which the command started. */
    int startTick;

    Matcher(History history) {
        this.history = history;
        this.motions = new MotionSearch(history);
        this.sequences = new SequenceSearch(history);
    }

    /**
     * Returns the {@link MatchFlags} of a match, or {@link #NO_MATCH}.
     *
     * @param edge {@link MatchFlags#RELEASED} to try this tick's releases as the command's button, else 0
     */
    int match(Command command, int edge) {
        if (command.shape instanceof Gesture gesture) {
            return matchGesture(command, gesture, edge);
        }
        int barrier = history.used.barrier(command, 0);
        if (command.shape instanceof Sequence sequence) {
            boolean found = sequences.find(command, sequence, history.now(), barrier);
            startTick = sequences.startTick;
            return found ? MatchFlags.EXACT_DIRECTION : NO_MATCH;
        }
        int ticksAgo = ((Custom) command.shape).kind().match(history);
        startTick = history.now() - ticksAgo;
        return ticksAgo >= 0 && startTick > barrier ? 0 : NO_MATCH;
    }

    private int matchGesture(Command command, Gesture gesture, int edge) {
        Trigger trigger = gesture.trigger;
        startTick = history.now();
        int flags = trigger == null ? 0 : matchTrigger(command, trigger, edge);
        if (flags == NO_MATCH) {
            return NO_MATCH;
        }
        if (gesture.motions.length == 0) {
            return flags | fit(gesture.directions);
        }
        int barrier = history.used.barrier(command, flags);
        for (Motion motion : gesture.motions) {
            int lastEntry = trigger == null ? 0 : MotionSearch.BUTTON;
            boolean found = (trigger == null || trigger.justFrame == Trigger.ANY_TICK)
                    ? motions.find(command, motion, lastEntry, barrier)
                    : findJustFrame(command, motion, trigger.justFrame, barrier);
            if (found) {
                startTick = motions.startTick;
                boolean ranOn = motion.runsInto != null && motions.ranOn(command, motion.runsInto, lastEntry);
                return flags | motion.flags | MatchFlags.EXACT_DIRECTION | (ranOn ? MatchFlags.RAN_ON : 0);
            }
        }
        return NO_MATCH;
    }

    /** Returns how well the held direction fits the written ones, as flags, or all bits for not at all. */
    private int fit(int directions) {
        int digit = Numpad.digitOf(history.held(), history.facingRight());
        if (DigitSets.has(directions, digit)) {
            return MatchFlags.EXACT_DIRECTION;
        }
        if (DigitSets.has(directions, 2) && DigitSets.has(DigitSets.around(2), digit)) {
            return MatchFlags.NEAR_DIRECTION;
        }
        return directions == DigitSets.NONE || DigitSets.has(directions, DigitSets.NEUTRAL_DIGIT) ? 0 : NO_MATCH;
    }

    /** A just frame is timed in ticks, since a freeze would make any press exact on the fighter's clock. */
    private boolean findJustFrame(Command command, Motion motion, int delay, int barrier) {
        ChangeLog log = history.directionLog;
        int due = history.now() - delay;
        int earliest = due - command.limits().get(Limit.JUST_FRAME);
        Stroke[][] routes = motion.routes(command);
        boolean facingRight = history.facingRight();
        motions.prepare(command, motion, MotionSearch.BUTTON, barrier);
        for (int entry = log.entryAt(due); entry < log.size() && log.tick(entry) >= earliest; entry++) {
            if (motions.findAny(routes, facingRight, entry)
                    || (motions.mayHaveTurned() && motions.findAny(routes, !facingRight, entry))) {
                return true;
            }
        }
        return false;
    }

    int matchTrigger(Command command, Trigger trigger, int edge) {
        long edges = edge == 0 ? history.pressed() : history.released();
        for (Chord chord : trigger.chords) {
            if ((edges & chord.mask) == 0) {
                continue;
            }
            if (trigger.plinkFrom != 0) {
                return matchPlink(
                        trigger.plinkFrom, edges & chord.mask, command.limits().get(Limit.PLINK));
            }
            if (chord.size == 1) {
                return edge;
            }
            int flags = matchChord(chord, edges, edge, command.limits().get(Limit.CHORD));
            if (flags != NO_MATCH) {
                return flags;
            }
        }
        return NO_MATCH;
    }

    /** A chord completes once, with its last button. Its earlier buttons need not still be down. */
    private int matchChord(Chord chord, long edges, int edge, int tolerance) {
        long earlier = earlierEdges(chord.mask, edge, tolerance);
        if (!chord.isIn(earlier | edges) || (chord.isIn(earlier) && !chord.isIn(edges))) {
            return NO_MATCH;
        }
        return edge | (earlier == 0 ? 0 : afterConsumedPress());
    }

    private int matchPlink(long first, long second, int limit) {
        long others = Long.bitCount(second) == 1 ? first & ~second : first;
        return earlierEdges(others, 0, limit) == 0 ? NO_MATCH : afterConsumedPress();
    }

    private int afterConsumedPress() {
        return history.used.press() >= startTick ? MatchFlags.COMPLETES_CHORD : 0;
    }

    /** Returns which buttons had an edge in the ticks just before this one, and moves the start back to the first. */
    long earlierEdges(long mask, int edge, int ticks) {
        ChangeLog log = history.buttonLog;
        long edges = 0;
        for (int entry = 1; entry + 1 < log.size() && history.now() - log.tick(entry) <= ticks; entry++) {
            long after = log.value(entry);
            long found = (after ^ log.value(entry + 1)) & (edge == 0 ? after : ~after) & mask;
            if (found != 0) {
                edges |= found;
                startTick = log.tick(entry);
            }
        }
        return edges;
    }
}
