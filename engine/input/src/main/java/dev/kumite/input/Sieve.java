package dev.kumite.input;

import java.util.List;

/**
 * Rules out most of a set's motions with one test each, before any is searched for. A motion needs a direction for its
 * last stroke among the latest changes, and one for the stroke before among those a little older. Immutable.
 */
final class Sieve {
    private static final int HALF = 16;
    private static final int ANY = (1 << HALF) - 1;

    /** For each command, digits for its last stroke, and above them digits for the stroke before. */
    private final int[] needs;

    /** For each command, the buttons that can take part, and the fewest of them that it takes at once. */
    private final long[] masks;

    private final int[] buttons;

    /** The longest tolerance of any chord. */
    final int chordTicks;

    /** The longest limit of any stroke. */
    private int reach;

    private int span;

    Sieve(List<Command> commands) {
        needs = new int[commands.size()];
        buttons = commands.stream()
                .mapToInt(command ->
                        command.shape instanceof Gesture gesture && gesture.trigger != null ? gesture.trigger.size : 0)
                .toArray();
        masks = commands.stream()
                .mapToLong(command ->
                        command.shape instanceof Gesture gesture && gesture.trigger != null ? gesture.trigger.mask : 0)
                .toArray();
        chordTicks = commands.stream()
                .mapToInt(command -> command.limits().get(Limit.CHORD))
                .max()
                .orElse(0);
        for (int i = 0; i < needs.length; i++) {
            Command command = commands.get(i);
            needs[i] = command.shape instanceof Gesture gesture && isSievable(gesture) ? needsOf(command, gesture) : -1;
        }
    }

    private static boolean isSievable(Gesture gesture) {
        return gesture.hasMotion() && (gesture.trigger == null || gesture.trigger.justFrame == Trigger.ANY_TICK);
    }

    private int needsOf(Command command, Gesture gesture) {
        int digits = 0;
        for (Motion motion : gesture.motions) {
            span = Math.max(span, motion.span(command.limits()));
            for (Stroke[] route : motion.routes(command)) {
                Stroke last = route[route.length - 1];
                Stroke before = route[route.length - 2];
                digits |= last.loose() | before.loose() << HALF;
                reach = Math.max(reach, command.limits().get(last.limit()));
                reach = Math.max(reach, command.limits().get(before.limit()));
            }
        }
        return digits;
    }

    /** Sums up the latest directions, for {@link #passes}. */
    int sample(History history) {
        if (history.turnedWithin(span)) {
            return -1;
        }
        ChangeLog log = history.directionLog;
        int clock = history.clock();
        boolean facingRight = history.facingRight();
        int size = log.size();
        // Bit 0 is no digit, so it lets through only what needs nothing.
        int seen = 1 | 1 << HALF;
        for (int entry = 0, age = 0; entry < size && age <= 2 * reach; entry++) {
            int digit = DigitSets.only(log.digit(entry, facingRight));
            age = log.age(entry, clock);
            seen |= (age <= reach ? digit : 0) | (entry > 0 ? digit << HALF : 0);
        }
        return seen;
    }

    /** Returns false if too few of a command's own buttons are among those that have lately had an edge. */
    boolean hasButtonsFor(int command, long edges) {
        return buttons[command] <= Long.bitCount(masks[command] & edges);
    }

    /** Returns false if a command cannot complete on the tick of a sample. */
    boolean passes(int command, int sample) {
        int met = needs[command] & sample;
        return (met & ANY) != 0 && (met >>> HALF) != 0;
    }
}
