package dev.kumite.input;

import static dev.kumite.input.MugenCommand.BUTTONS;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds compiled MUGEN commands against a reference that reads their text and tries every tick for every step. */
class MugenPropertyTest {
    private static final Map<String, String> DIGITS = Map.of("D", "2", "DF", "3", "F", "6", "$D", "123", "$F", "369");
    private static final List<String> KEYS = List.of("D", "DF", "F", "$D", "$F", "a", "b", "a", "b", "a+b", "a|b");
    private static final List<String> MARKS = List.of("", "", "", "", "~", "~2", "/");

    private record Written(String mark, String key) {
        boolean isDirection() {
            return DIGITS.containsKey(key);
        }

        boolean isRelease() {
            return mark.contains("~");
        }
    }

    @Test
    void compiledCommandsAgreeWithTheReference() {
        int trueTicks = 0;
        for (int seed = 0; seed < 4000; seed++) {
            var random = new SplittableRandom(seed);
            List<List<Written>> ways = Stream.generate(() -> way(random))
                    .limit(random.nextInt(1, 3))
                    .toList();
            int time = random.nextInt(10);
            Trace trace = trace(random);
            List<Integer> expected = IntStream.range(0, trace.length())
                    .filter(now -> ways.stream().anyMatch(way -> lays(trace, expanded(way), now, now - time)))
                    .boxed()
                    .toList();
            Optional<Command> command = ways.stream()
                    .flatMap(way -> MugenCommand.parse(text(way), time, 1, warning -> {}).stream())
                    .reduce(MugenCommand::or)
                    .map(read -> Notation.parse(read.toString(), BUTTONS).withBuffer(0));
            String label = "seed " + seed + ": " + command + " on " + trace;

            assertThat(command.map(read -> MugenCommandTest.ticksTrue(read, trace, random.nextBoolean()))
                            .orElse(List.of()))
                    .as(label)
                    .isEqualTo(expected);
            command.ifPresent(read -> assertTimed(read, trace, expected, label));
            trueTicks += expected.size();
        }
        assertThat(trueTicks).isGreaterThan(5000);
    }

    private static void assertTimed(Command command, Trace trace, List<Integer> ends, String label) {
        CommandReader reader = CommandReader.of(BUTTONS);
        int since = History.NEVER;
        for (int tick = 0; tick < trace.length(); tick++) {
            reader.tick(trace.held(tick, true), true);
            since = ends.contains(tick) ? 0 : Math.min(History.NEVER, since + 1);
            assertThat(reader.history().ticksSinceMotion(command)).as(label).isEqualTo(since);
        }
    }

    /** A {@code >} can ask that the step before it be entered in some unusual way, which examples do not look for. */
    @Test
    void whatSomeInputCompletesHasAnExampleThatDoes() {
        var missed = new ArrayList<String>();
        int checked = 0;
        for (int seed = 0; seed < 4000; seed++) {
            var random = new SplittableRandom(seed);
            List<Written> way = way(random).stream()
                    .map(step -> new Written(step.mark.replace(">", ""), step.key))
                    .toList();
            Trace trace = trace(random);
            if (IntStream.range(0, trace.length()).anyMatch(now -> lays(trace, expanded(way), now, now - 15))) {
                Command command = MugenCommand.parse(text(way), 15, 1, warning -> {})
                        .orElseThrow()
                        .command();
                Trace example = command.example(BUTTONS);
                checked++;
                if (!lays(example, expanded(way), example.length() - 1, example.length() - 16)) {
                    missed.add(text(way) + " on " + example);
                }
            }
        }
        assertThat(missed).isEmpty();
        assertThat(checked).isGreaterThan(1000);
    }

    private static List<Written> way(SplittableRandom random) {
        return Stream.generate(() -> {
                    String key = KEYS.get(random.nextInt(KEYS.size()));
                    String mark = key.matches("a.b") ? "" : MARKS.get(random.nextInt(MARKS.size()));
                    return new Written((random.nextInt(8) == 0 ? ">" : "") + mark, key);
                })
                .limit(random.nextInt(1, 5))
                .toList();
    }

    private static String text(List<Written> way) {
        return way.stream().map(step -> step.mark + step.key).collect(Collectors.joining(", "));
    }

    private static Trace trace(SplittableRandom random) {
        return Trace.parse(
                Stream.generate(() -> "23655".charAt(random.nextInt(5))
                                + List.of("", "", "a", "b", "a+b").get(random.nextInt(5)) + "*"
                                + Math.max(1, random.nextInt(4)))
                        .limit(14)
                        .collect(Collectors.joining(" ")),
                BUTTONS);
    }

    private static List<Written> expanded(List<Written> way) {
        var steps = new ArrayList<>(way.subList(0, 1));
        for (int i = 1; i < way.size(); i++) {
            Written step = way.get(i);
            Written before = way.get(i - 1);
            boolean doubleTap =
                    step.isDirection() && step.key.equals(before.key) && (step.mark + before.mark).matches(">*");
            steps.addAll(doubleTap ? List.of(new Written(">~", step.key), new Written(">", step.key)) : List.of(step));
        }
        return steps;
    }

    private static boolean lays(Trace trace, List<Written> steps, int tick, int earliest) {
        Written step = steps.get(steps.size() - 1);
        if (tick < earliest || !isTrue(trace, step, tick)) {
            return false;
        }
        if (steps.size() == 1) {
            return true;
        }
        Written before = steps.get(steps.size() - 2);
        boolean shares = before.isDirection() && !step.isRelease() && (!step.isDirection() || before.isRelease());
        return IntStream.rangeClosed(0, shares ? tick : tick - 1)
                .filter(earlier -> !step.mark.contains(">") || isQuiet(trace, step, earlier, tick))
                .anyMatch(earlier -> lays(trace, steps.subList(0, steps.size() - 1), earlier, earliest));
    }

    private static boolean isQuiet(Trace trace, Written step, int earlier, int tick) {
        long own = step.isDirection()
                ? (step.isRelease() && stick(trace, tick) != 5 ? 0 : Directions.ALL)
                : Stream.of(step.key.split("[+|]", -1)).mapToLong(BUTTONS::mask).sum();
        return earlier == tick
                || (IntStream.range(earlier, tick).allMatch(at -> held(trace, at) == held(trace, earlier))
                        && ((held(trace, tick) ^ held(trace, earlier)) & ~own) == 0);
    }

    private static boolean isTrue(Trace trace, Written step, int tick) {
        if (step.key.matches("a.b")) {
            boolean a = isTrue(trace, new Written("", "a"), tick);
            boolean b = isTrue(trace, new Written("", "b"), tick);
            return step.key.contains("+") ? a && b : a || b;
        }
        IntPredicate down = at -> step.isDirection()
                ? DIGITS.getOrDefault(step.key, "").contains(Integer.toString(stick(trace, at)))
                : (held(trace, at) & BUTTONS.mask(step.key)) != 0;
        boolean changed = step.isDirection()
                ? stick(trace, tick) != stick(trace, tick - 1)
                : down.test(tick) != down.test(tick - 1);
        if (step.isRelease()) {
            return changed && down.test(tick - 1) && (!step.mark.contains("2") || down.test(tick - 2));
        }
        return down.test(tick) && (changed || step.mark.contains("/"));
    }

    private static int stick(Trace trace, int tick) {
        return Numpad.of(held(trace, tick), true).digit();
    }

    private static long held(Trace trace, int tick) {
        return tick < 0 ? 0 : trace.held(tick, true);
    }
}
