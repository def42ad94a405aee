package dev.kumite.input;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Rules out most of a set's motions with one test each, before any is searched for. It follows all of their routes at
 * once, backward through the latest directions, with a bit for each stroke. It asks only that the directions came in
 * order and without a long pause, so what passes may still fail. Immutable.
 */
final class MotionSieve {
    private static final int DIGITS = 10;

    /** Some routes side by side in a word, each with its last stroke lowest. */
    private static final class Bank {
        final long[] strokesByDigit = new long[DIGITS];
        long lastStrokes;
        int used;

        /** Returns the bits of the first strokes. */
        long add(List<List<Stroke>> routes) {
            long firstStrokes = 0;
            for (List<Stroke> route : routes) {
                lastStrokes |= 1L << used;
                for (int stroke = route.size() - 1; stroke >= 0; stroke--) {
                    long bit = 1L << used++;
                    DigitSets.digits(route.get(stroke).loose()).forEach(digit -> strokesByDigit[digit] |= bit);
                }
                firstStrokes |= 1L << (used - 1);
            }
            return firstStrokes;
        }
    }

    private final Bank[] banks;

    /** For each command, its word of a sample and the bits of which it needs one. Word 0 lets everything through. */
    private final int[] words;

    private final long[] needs;

    /** The longest limit of any stroke. */
    private int reach;

    private int span;

    MotionSieve(List<Command> commands) {
        words = new int[commands.size()];
        needs = new long[commands.size()];
        var filled = new ArrayList<Bank>();
        var known = new ArrayList<List<List<Stroke>>>();
        for (int i = 0; i < words.length; i++) {
            List<List<Stroke>> routes = routesOf(commands.get(i));
            int strokes = routes.stream().mapToInt(List::size).sum();
            int same = known.indexOf(routes);
            known.add(routes);
            if (strokes == 0 || strokes > Long.SIZE) {
                needs[i] = -1;
            } else if (same >= 0) {
                words[i] = words[same];
                needs[i] = needs[same];
            } else {
                if (filled.isEmpty() || filled.get(filled.size() - 1).used + strokes > Long.SIZE) {
                    filled.add(new Bank());
                }
                words[i] = filled.size();
                needs[i] = filled.get(filled.size() - 1).add(routes);
            }
        }
        banks = filled.toArray(Bank[]::new);
    }

    /** Returns none for a command that cannot be sieved. Widens the sieve to the command's limits. */
    private List<List<Stroke>> routesOf(Command command) {
        var routes = new ArrayList<List<Stroke>>();
        if (command.shape instanceof Gesture gesture && isSievable(gesture)) {
            for (Motion motion : gesture.motions) {
                span = Math.max(span, motion.span(command.limits()));
                Arrays.stream(motion.routes(command)).map(List::of).forEach(routes::add);
            }
        }
        routes.stream()
                .flatMap(List::stream)
                .forEach(stroke -> reach = Math.max(reach, command.limits().get(stroke.limit())));
        return routes;
    }

    private static boolean isSievable(Gesture gesture) {
        return gesture.hasMotion() && (gesture.trigger == null || gesture.trigger.justFrame == Trigger.ANY_TICK);
    }

    /** Returns room for a {@link #sample}. */
    long[] newSample() {
        var sample = new long[1 + banks.length];
        sample[0] = -1;
        return sample;
    }

    /** Notes which strokes the latest directions reach, for {@link #passes}. */
    void sample(History history, long[] sample) {
        boolean eitherFacing = history.turnedWithin(span);
        for (int bank = 0; bank < banks.length; bank++) {
            sample[1 + bank] = eitherFacing ? -1 : follow(banks[bank], history);
        }
    }

    private long follow(Bank bank, History history) {
        ChangeLog log = history.directionLog;
        int clock = history.clock();
        boolean facingRight = history.facingRight();
        int size = log.size();
        long reached = 0;
        int endAge = 0;
        for (int entry = 0; entry < size && endAge <= span; entry++) {
            int age = log.age(entry, clock);
            long due = ((reached << 1) & ~bank.lastStrokes) | (age <= reach ? bank.lastStrokes : 0);
            reached |= due & bank.strokesByDigit[log.digit(entry, facingRight)];
            if (age - endAge > reach) {
                break; // Only a first stroke may be held so long.
            }
            endAge = age;
        }
        return reached;
    }

    /** Returns false if a command cannot complete on the tick of a sample. */
    boolean passes(int command, long[] sample) {
        return (needs[command] & sample[words[command]]) != 0;
    }
}
