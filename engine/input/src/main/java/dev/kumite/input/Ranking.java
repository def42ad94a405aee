package dev.kumite.input;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The order in which waiting commands are offered. Commands fall into classes by priority, complexity and number of
 * buttons, and the higher class comes first however old it is. Within a class the newest comes first, and within a
 * tick the closest fit. Immutable.
 */
final class Ranking {
    private static final int TIERS = Tier.values().length;
    private static final int RAN_ON_TIER = Tier.RAN_ON.level();
    private static final int BUTTON_COUNTS = 64;

    private final int[] priorities;
    private final int[] tiers;
    private final int[] buttonCounts;
    private final int[] tieBreaks;

    Ranking(List<Command> commands) {
        List<Integer> levels =
                commands.stream().map(Command::priority).distinct().sorted().toList();
        priorities = commands.stream()
                .mapToInt(command -> levels.indexOf(command.priority()))
                .toArray();
        tiers = commands.stream().mapToInt(command -> command.tier.level()).toArray();
        buttonCounts = commands.stream().mapToInt(Ranking::buttonCount).toArray();
        List<Integer> order = IntStream.range(0, commands.size())
                .boxed()
                .sorted(Comparator.comparing(
                        commands::get,
                        Comparator.comparing(Ranking::isJustFrame)
                                .thenComparingInt(Ranking::techniqueSteps)
                                .reversed()
                                .thenComparingInt(Ranking::buttonChoices)))
                .toList();
        tieBreaks = new int[commands.size()];
        for (int place = 0; place < tieBreaks.length; place++) {
            tieBreaks[order.get(place)] = tieBreaks.length - place;
        }
    }

    /** Returns the class of a match. The higher outranks. */
    int standing(int command, int flags) {
        int tier = (flags & MatchFlags.RAN_ON) == 0 ? tiers[command] : RAN_ON_TIER;
        int complexity = (flags & MatchFlags.YIELDS) == 0 ? tier * BUTTON_COUNTS + buttonCounts[command] : 0;
        int pressed = (flags & MatchFlags.RELEASED) == 0 ? 1 : 0;
        return (priorities[command] * TIERS * BUTTON_COUNTS + complexity) * 2 + pressed;
    }

    /** Orders the matches of one class and one tick. The higher outranks. */
    int tieBreak(int command, int flags) {
        int fit = flags & (MatchFlags.EXACT_DIRECTION | MatchFlags.NEAR_DIRECTION);
        return fit * (CommandSet.MAX_COMMANDS + 1) + tieBreaks[command];
    }

    /** Orders commands as they usually rank, best first, so that a tick's matches seldom need moving. */
    Comparator<Integer> usualOrder() {
        return Comparator.<Integer>comparingInt(command -> standing(command, 0))
                .thenComparingInt(command -> tieBreak(command, 0))
                .reversed();
    }

    private static int buttonCount(Command command) {
        if (command.shape instanceof Gesture gesture) {
            return gesture.trigger == null ? 0 : gesture.trigger.size;
        }
        return command.shape instanceof Sequence sequence ? Math.min(BUTTON_COUNTS - 1, sequence.buttonCount()) : 1;
    }

    private static boolean isJustFrame(Command command) {
        return command.shape instanceof Gesture gesture
                && gesture.trigger != null
                && gesture.trigger.justFrame != Trigger.ANY_TICK;
    }

    /** A wave dash contains a crouch dash, so it has to come before it. */
    private static int techniqueSteps(Command command) {
        return command.tier == Tier.TECHNIQUE && command.shape instanceof Gesture gesture
                ? gesture.motions[0].steps()
                : 0;
    }

    /** {@code 236LP} comes before {@code 236P}. */
    private static int buttonChoices(Command command) {
        return Long.bitCount(command.shape.pressMask());
    }
}
