package dev.kumite.input;

import dev.kumite.core.problem.ProblemException;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/** The commands of one fighter, indexed by what can complete each. Immutable, so matches can share it. */
public final class CommandSet {
    /** The most commands in a set. It may rise, so it is no compile-time constant. */
    public static final int MAX_COMMANDS = Integer.valueOf(512);

    private static final int DIGITS = 10;

    private final Command[] commands;
    private final int historyTicks;
    final Ranking ranking;
    final ChordSieve chords;
    final MotionSieve motions;

    /** For each command, the buttons whose press, or whose release, can complete it. */
    final long[] pressMasks;

    final long[] releaseMasks;

    /** Commands by the bit of a button that went down or came up. */
    final int[][] onPress;

    final int[][] onRelease;

    /** Commands with no button, by the digit that the stick moved to. */
    final int[][] onDirection;

    final int[] onAnyChange;
    final int[] onEveryTick;

    private CommandSet(List<Command> list) {
        commands = list.toArray(Command[]::new);
        historyTicks = list.stream()
                .mapToInt(command -> command.shape.historyTicks(command.limits()))
                .reduce(History.MIN_TICKS, Math::max);
        ranking = new Ranking(list);
        chords = new ChordSieve(list);
        motions = new MotionSieve(list);
        pressMasks = list.stream().mapToLong(CommandSet::pressMask).toArray();
        releaseMasks = list.stream().mapToLong(CommandSet::releaseMask).toArray();
        List<Integer> order = IntStream.range(0, commands.length)
                .boxed()
                .sorted(ranking.usualOrder())
                .toList();
        onPress = index(order, Long.SIZE, command -> pressMasks[command]);
        onRelease = index(order, Long.SIZE, command -> releaseMasks[command]);
        onDirection = index(order, DIGITS, command -> lastDigits(commands[command]));
        onAnyChange = select(order, command -> isUnindexed(command) && needsChange(commands[command]));
        onEveryTick = select(order, command -> isUnindexed(command) && !needsChange(commands[command]));
    }

    /**
     * Makes a set whose indices are those of the list. Equal commands may repeat, and then the earlier outranks.
     *
     * @throws ProblemException if there are more than {@link #MAX_COMMANDS}
     */
    public static CommandSet of(List<Command> commands) {
        if (commands.size() > MAX_COMMANDS) {
            throw new ProblemException("there are " + commands.size() + " commands; the most is " + MAX_COMMANDS);
        }
        return new CommandSet(commands);
    }

    /** Returns how many commands there are. */
    public int size() {
        return commands.length;
    }

    /** Returns one command. */
    public Command get(int index) {
        return commands[index];
    }

    /** Returns the least length of a {@link History} on which all of them can be matched. */
    public int historyTicks() {
        return historyTicks;
    }

    private static int[][] index(List<Integer> order, int bits, IntToLongFunction mask) {
        return IntStream.range(0, bits)
                .mapToObj(bit -> select(order, command -> (mask.applyAsLong(command) >>> bit & 1) != 0))
                .toArray(int[][]::new);
    }

    private static int[] select(List<Integer> order, IntPredicate wanted) {
        return order.stream().mapToInt(Integer::intValue).filter(wanted).toArray();
    }

    /** A command that can also end without a press is tried on other ticks too, and so is not indexed by its buttons. */
    private static long pressMask(Command command) {
        return command.shape instanceof Sequence sequence && !sequence.needsPress() ? 0 : command.pressMask();
    }

    static long releaseMask(Command command) {
        if (command.shape instanceof Gesture gesture && gesture.trigger != null) {
            Trigger trigger = gesture.trigger;
            return trigger.onRelease || (command.negativeEdge() && trigger.plinkFrom == 0) ? trigger.mask : 0;
        }
        return 0;
    }

    /** Returns the digits in which a command with no button can end, whichever way the fighter faced at its start. */
    private static int lastDigits(Command command) {
        int digits = DigitSets.NONE;
        if (command.shape instanceof Gesture gesture && gesture.trigger == null) {
            for (Motion motion : gesture.motions) {
                for (Stroke[] route : motion.routes(command)) {
                    digits |= route[route.length - 1].loose();
                }
            }
        }
        return DigitSets.digits(digits)
                .map(digit -> DigitSets.only(digit - 2 * Numpad.ofDigit(digit).forward()))
                .reduce(digits, (a, b) -> a | b);
    }

    private boolean isUnindexed(int command) {
        return !(commands[command].shape instanceof Gesture) && pressMasks[command] == 0;
    }

    private static boolean needsChange(Command command) {
        return command.shape instanceof Sequence sequence && sequence.needsChange();
    }
}
