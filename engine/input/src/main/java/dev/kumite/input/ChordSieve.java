package dev.kumite.input;

import java.util.List;

/** Rules out the commands of a set whose chords cannot be complete, with one test each. Immutable. */
final class ChordSieve {
    /** For each command, the buttons that can take part, and the fewest of them that it takes at once. */
    private final long[] masks;

    private final int[] sizes;

    /** The longest tolerance of any chord. */
    final int toleranceTicks;

    ChordSieve(List<Command> commands) {
        masks = new long[commands.size()];
        sizes = new int[commands.size()];
        for (int i = 0; i < masks.length; i++) {
            if (commands.get(i).shape instanceof Gesture gesture && gesture.trigger != null) {
                masks[i] = gesture.trigger.mask;
                sizes[i] = gesture.trigger.size;
            }
        }
        toleranceTicks = commands.stream()
                .mapToInt(command -> command.limits().get(Limit.CHORD))
                .max()
                .orElse(0);
    }

    /** Returns false if too few of a command's own buttons are among those that have lately had an edge. */
    boolean passes(int command, long edges) {
        return sizes[command] <= Long.bitCount(masks[command] & edges);
    }
}
