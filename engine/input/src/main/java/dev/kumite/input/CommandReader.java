package dev.kumite.input;

import dev.kumite.core.Scope;
import dev.kumite.core.State;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * One player's history and command buffer in a state of their own, for a game that takes only the matcher. Give it the
 * held buttons once a tick, and {@link #take} a command whenever the fighter is free. Not thread-safe.
 * A tick allocates nothing, and {@code take} only the {@code Optional} of a command that it finds.
 */
public final class CommandReader {
    private final CommandSet commands;
    private final History history;
    private final CommandBuffer buffer;
    private final State state;

    /** Reads a set of commands. */
    public CommandReader(CommandSet commands, Buttons buttons, Opposites opposites) {
        Scope scope = Scope.root();
        this.commands = commands;
        this.history = new History(scope.child("history"), buttons, opposites, commands.historyTicks());
        this.buffer = new CommandBuffer(scope.child("buffer"), commands, history);
        this.state = scope.allocate();
    }

    /**
     * Reads commands written in any notation, with the default limits. Opposite directions cancel.
     *
     * @throws NotationException if one is not understood
     */
    public static CommandReader of(Buttons buttons, String... commands) {
        List<Command> parsed = Arrays.stream(commands)
                .map(text -> Notation.parse(text, buttons))
                .toList();
        return new CommandReader(CommandSet.of(parsed), buttons, Opposites.NEUTRAL);
    }

    /** Reads one tick of input, in screen terms. Allocates nothing. */
    public void tick(long held, boolean facingRight) {
        history.record(held, facingRight, false);
        buffer.update();
    }

    /** Reads a tick on which the fighter is stopped, as in hitstop, so that nothing ages. Allocates nothing. */
    public void frozenTick(long held, boolean facingRight) {
        history.record(held, facingRight, true);
        buffer.update();
    }

    /** Consumes and returns the best waiting command, if there is one. */
    public Optional<Command> take() {
        return take(command -> true);
    }

    /** Consumes and returns the best waiting command of those that the fighter may do now. */
    public Optional<Command> take(Predicate<Command> allowed) {
        for (int place = 0; place < buffer.waiting(); place++) {
            Command command = commands.get(buffer.command(place));
            if (allowed.test(command)) {
                buffer.consume(place);
                return Optional.of(command);
            }
        }
        return Optional.empty();
    }

    /** Returns the history, for its timers and queries. */
    public History history() {
        return history;
    }

    /** Returns the buffer, through which commands can be chosen with their flags, and with no allocation. */
    public CommandBuffer buffer() {
        return buffer;
    }

    /** Returns all that it remembers. To roll back, save a {@link State#copy} and later {@link State#copyFrom} it. */
    public State state() {
        return state;
    }
}
