package dev.kumite.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Plays traces for tests. Each is played facing right and again mirrored, and the two must agree. */
final class Play {
    static final Buttons BUTTONS = Buttons.SIX;

    /** A command that completed. */
    record Match(int command, int start, int end, int flags) {}

    private Play() {}

    static Command command(String text) {
        return Notation.parse(text, BUTTONS);
    }

    static List<Command> commands(String texts) {
        return Arrays.stream(texts.split(" +", -1)).map(Play::command).toList();
    }

    static List<Integer> numbers(String text) {
        return text == null || text.isBlank()
                ? List.of()
                : Arrays.stream(text.strip().split(" +", -1))
                        .map(Integer::valueOf)
                        .toList();
    }

    static List<Integer> ticks(Command command, String script) {
        return matches(List.of(command), script).stream().map(Match::end).toList();
    }

    /** Returns each match on the tick that it completes, best first. Nothing is consumed. */
    static List<Match> matches(List<Command> commands, String script) {
        return bothWays(commands, script, (reader, found) -> {
            CommandBuffer buffer = reader.buffer();
            for (int place = 0; place < buffer.waiting(); place++) {
                int end = buffer.endTick(place);
                if (end == reader.history().tick()) {
                    found.add(new Match(buffer.command(place), buffer.startTick(place), end, buffer.flags(place)));
                }
            }
        });
    }

    /** Returns what waits after the last tick, best first. */
    static String waiting(List<Command> commands, String script) {
        List<String> waiting = bothWays(commands, script, (reader, found) -> {
            found.clear();
            for (int place = 0; place < reader.buffer().waiting(); place++) {
                found.add(commands.get(reader.buffer().command(place)).toString());
            }
        });
        return String.join(" ", waiting);
    }

    /** Returns what a fighter who is always free takes, as {@code 236P@2}, with {@code !} where a chord replaces. */
    static String taken(List<Command> commands, String script) {
        List<String> taken = bothWays(commands, script, (reader, found) -> {
            String mark = reader.buffer().waiting() > 0 && reader.buffer().completesChord(0) ? "!" : "";
            reader.take()
                    .ifPresent(command ->
                            found.add(mark + command + "@" + reader.history().tick()));
        });
        return String.join(" ", taken);
    }

    private static <T> List<T> bothWays(
            List<Command> commands, String script, BiConsumer<CommandReader, List<T>> watch) {
        var right = new ArrayList<T>();
        var left = new ArrayList<T>();
        run(reader(commands), script, true, reader -> watch.accept(reader, right));
        run(reader(commands), script, false, reader -> watch.accept(reader, left));
        assertThat(left).as("the mirror image of %s", script).isEqualTo(right);
        return right;
    }

    static CommandReader reader(List<Command> commands) {
        return new CommandReader(CommandSet.of(commands), BUTTONS, Opposites.NEUTRAL);
    }

    static CommandReader run(CommandReader reader, String script) {
        run(reader, script, true, ignored -> {});
        return reader;
    }

    /**
     * A script is a trace with two more kinds of token: "turn" switches sides, after which digits still mean what they
     * did on screen, and a token that starts with "#" is frozen.
     */
    static void run(CommandReader reader, String script, boolean startsRight, Consumer<CommandReader> afterTick) {
        boolean facingRight = startsRight;
        for (String token : script.split(" +", -1)) {
            if (token.equals("turn")) {
                facingRight = !facingRight;
                continue;
            }
            Trace trace = Trace.parse(token.replace("#", ""), BUTTONS);
            for (int tick = 0; tick < trace.length(); tick++) {
                if (token.startsWith("#")) {
                    reader.frozenTick(trace.held(tick, startsRight), facingRight);
                } else {
                    reader.tick(trace.held(tick, startsRight), facingRight);
                }
                afterTick.accept(reader);
            }
        }
    }
}
