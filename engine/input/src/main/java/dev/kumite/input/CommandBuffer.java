package dev.kumite.input;

import dev.kumite.core.Role;
import dev.kumite.core.Scope;
import dev.kumite.core.Struct;
import dev.kumite.core.View;
import java.util.Comparator;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Matches one fighter's commands against a history, and keeps those that complete until they are used or their windows
 * pass. It lives in the flat state, and only {@link #carryOver} allocates. Several buffers may share a history, if only the one in
 * control is updated. Not thread-safe.
 *
 * <p>Commands wait in order of priority, then complexity, then number of buttons, so a stray jab does not displace a
 * special. Among equals the newest comes first, so a change of mind counts. At most {@link #CAPACITY} wait, and one more
 * pushes out the worst of the oldest.
 */
public final class CommandBuffer extends View {
    /** The most commands that wait at once. It may rise, so it is no compile-time constant. */
    public static final int CAPACITY = Integer.valueOf(WaitingList.CAPACITY);

    private static final Struct FIELDS = new Struct();

    /** No command runs out before this time on the fighter's clock has passed. */
    private static final int NEXT_DEADLINE = FIELDS.add("nextDeadline", Role.HISTORY);

    private static final int NEWEST_FORGOTTEN = FIELDS.add("forgotten", Role.HISTORY);

    private final CommandSet commands;
    private final History history;
    private final WaitingList waiting;
    private final Matcher matcher;
    private final boolean matchesEveryTick;

    /** Scratch: what the sieve made of the latest directions. */
    private final long[] sample;

    /** Declares a buffer in a scope of its own. The history must be as long as the commands need. */
    public CommandBuffer(Scope scope, CommandSet commands, History history) {
        super(scope, FIELDS);
        if (history.length() < commands.historyTicks()) {
            throw new IllegalArgumentException("the commands need a history of " + commands.historyTicks()
                    + " ticks, and this one has " + history.length());
        }
        this.commands = commands;
        this.history = history;
        this.waiting = new WaitingList(scope.child("waiting"), commands);
        this.matcher = new Matcher(history);
        this.matchesEveryTick = commands.onEveryTick.length > 0;
        this.sample = commands.motions.newSample();
    }

    /** Drops the commands whose windows have passed and adds those that complete. Call it once after each record. */
    public void update() {
        if (waiting.size() > 0
                && (history.liveTicks() > read(NEXT_DEADLINE) || history.forgotten() != read(NEWEST_FORGOTTEN))) {
            expire();
        }
        if (history.changed()) {
            matchChanges();
        }
        if (matchesEveryTick) {
            matchAll(commands.onEveryTick);
        }
    }

    private void expire() {
        int kept = 0;
        int next = Integer.MAX_VALUE;
        int size = waiting.size();
        for (int place = 0; place < size; place++) {
            if (waiting.deadline(place) >= history.liveTicks() && waiting.endTick(place) > history.forgotten()) {
                next = Math.min(next, waiting.deadline(place));
                waiting.move(place, kept++);
            }
        }
        waiting.truncate(kept);
        write(NEXT_DEADLINE, next);
        write(NEWEST_FORGOTTEN, history.forgotten());
    }

    private void matchChanges() {
        long toggled = history.toggled();
        if ((toggled & Directions.ALL) != 0) {
            matchSieved(commands.onDirection[Numpad.digitOf(history.held(), true)]);
        }
        if ((toggled & ~Directions.ALL) != 0) {
            boolean pressMatched = matchButtons(history.pressed(), commands.onPress, commands.pressMasks, 0);
            int release = MatchFlags.RELEASED | (pressMatched ? MatchFlags.YIELDS : 0);
            matchButtons(history.released(), commands.onRelease, commands.releaseMasks, release);
        }
        matchAll(commands.onAnyChange);
    }

    private boolean matchButtons(long edges, int[][] byButton, long[] masks, int edgeFlags) {
        boolean matched = false;
        long done = 0;
        long buttons = 0;
        for (long rest = edges & ~Directions.ALL; rest != 0; rest &= rest - 1) {
            int[] candidates = byButton[Long.numberOfTrailingZeros(rest)];
            if (candidates.length > 0 && buttons == 0) {
                buttons = buttonsTogether(edges, edgeFlags);
                commands.motions.sample(history, sample);
            }
            for (int command : candidates) {
                if (commands.chords.passes(command, buttons)
                        && (masks[command] & done) == 0
                        && commands.motions.passes(command, sample)) {
                    matched |= match(command, edgeFlags);
                }
            }
            done |= Long.lowestOneBit(rest);
        }
        return matched;
    }

    /** Returns the buttons whose edges are close enough to this tick's to make a chord with them. */
    private long buttonsTogether(long edges, int edgeFlags) {
        long earlier =
                matcher.earlierEdges(~Directions.ALL, edgeFlags & MatchFlags.RELEASED, commands.chords.toleranceTicks);
        return edges | earlier;
    }

    private void matchSieved(int[] candidates) {
        if (candidates.length > 0) {
            commands.motions.sample(history, sample);
        }
        for (int command : candidates) {
            if (commands.motions.passes(command, sample)) {
                match(command, 0);
            }
        }
    }

    private void matchAll(int[] candidates) {
        for (int command : candidates) {
            match(command, 0);
        }
    }

    private boolean match(int index, int edgeFlags) {
        Command command = commands.get(index);
        int flags = matcher.match(command, edgeFlags & MatchFlags.RELEASED);
        if (flags == Matcher.NO_MATCH) {
            return false;
        }
        int preJump =
                (flags & MatchFlags.JUMP_CANCEL) == 0 ? 0 : command.limits().get(Limit.PRE_JUMP);
        int deadline = history.clock() + command.buffer() + preJump;
        write(NEXT_DEADLINE, waiting.size() == 0 ? deadline : Math.min(deadline, read(NEXT_DEADLINE)));
        waiting.add(index, flags | edgeFlags, matcher.startTick, history.now(), deadline);
        return true;
    }

    /** Returns how many completed commands wait. */
    public int waiting() {
        return waiting.size();
    }

    /** Returns the index in the set of a waiting command. Place 0 is the best. */
    public int command(int place) {
        return waiting.command(checked(place));
    }

    /** Returns the {@link MatchFlags} of a waiting command. */
    public int flags(int place) {
        return waiting.flags(checked(place)) & MatchFlags.PUBLIC;
    }

    /** Returns the {@linkplain History#tick() tick} from which a waiting command's first step counts. */
    public int startTick(int place) {
        return waiting.startTick(checked(place)) - 1;
    }

    /** Returns the {@linkplain History#tick() tick} on which a waiting command completed. */
    public int endTick(int place) {
        return waiting.endTick(checked(place)) - 1;
    }

    /**
     * Returns whether a waiting command is a chord or plink whose earlier button is the press that was consumed last.
     * It was matched with that command's motion restored, and may replace the move that the press began.
     */
    public boolean completesChord(int place) {
        return (waiting.flags(checked(place)) & MatchFlags.COMPLETES_CHORD) != 0;
    }

    /**
     * Uses up a waiting command, with its press and its motion. All that completed no later goes too, as does whatever
     * needs the same motion. A command with no button spares the presses of its own tick, and any tiger knee.
     */
    public void consume(int place) {
        Command consumed = commands.get(command(place));
        int endTick = waiting.endTick(place);
        history.used.consume(consumed, waiting.flags(place), endTick);
        int kept = 0;
        int size = waiting.size();
        for (int other = 0; other < size; other++) {
            if (other != place && outlasts(other, consumed, endTick)) {
                waiting.move(other, kept++);
            }
        }
        waiting.truncate(kept);
    }

    private boolean outlasts(int place, Command consumed, int consumedTick) {
        int endTick = waiting.endTick(place);
        int flags = waiting.flags(place);
        Command command = commands.get(waiting.command(place));
        if (endTick > consumedTick) {
            return waiting.startTick(place) > history.used.barrier(command, flags);
        }
        return !consumed.hasButton()
                && command.hasButton()
                && (endTick == consumedTick || (flags & MatchFlags.JUMP_CANCEL) != 0);
    }

    /** Drops every waiting command. Motions in progress can still complete. */
    public void clear() {
        waiting.truncate(0);
    }

    /**
     * Completes a {@link dev.kumite.core.State#takeByName} from a buffer of another set of commands.
     *
     * @param renumbered gives this set's index for one of that set's, or -1 to drop the command
     */
    public void carryOver(CommandBuffer from, IntUnaryOperator renumbered) {
        WaitingList former = from.waiting;
        clear();
        // Oldest first, as they came, so that each ranks as this set would have ranked it.
        for (int place : IntStream.range(0, former.size())
                .boxed()
                .sorted(Comparator.comparingInt(former::endTick))
                .toList()) {
            int command = renumbered.applyAsInt(former.command(place));
            if (command >= 0) {
                waiting.add(
                        command,
                        former.flags(place),
                        former.startTick(place),
                        former.endTick(place),
                        former.deadline(place));
            }
        }
    }

    private int checked(int place) {
        return Objects.checkIndex(place, waiting.size());
    }
}
