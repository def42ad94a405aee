package dev.kumite.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the search for lists of steps against one that tries every tick for every step. */
class StepsPropertyTest {
    /** A key as it is written: a mark of "", "~" or "/", and then either digits or a button. */
    private record Written(String mark, int heldTicks, String digits, long button, boolean nothingBetween) {
        Step step() {
            Key key = button != 0 ? Key.press(button) : Key.press(Numpad.ofDigit(digits.charAt(0) - '0'));
            key = digits.length() > 1 ? key.axisOnly() : key;
            Step step = Step.of(mark.equals("~") ? key.releasedAfter(heldTicks) : mark.equals("/") ? key.held() : key);
            return nothingBetween ? step.withNothingBetween() : step;
        }
    }

    private static final List<String> DIRECTIONS = List.of("2", "3", "6", "213", "639");

    @Test
    void theFastSearchAgreesWithTheSlowOne() {
        int completions = 0;
        for (int seed = 0; seed < 20_000; seed++) {
            var random = new SplittableRandom(seed);
            List<Written> keys = Stream.generate(() -> randomKey(random))
                    .limit(random.nextInt(1, 5))
                    .toList();
            int time = random.nextInt(12);
            var input = new RandomInput(random, keys.stream().noneMatch(key -> key.mark.equals("/")));
            for (int change = 0; change < 14; change++) {
                int digit = "23655".charAt(random.nextInt(5)) - '0';
                input.tick(digit, true, (long) random.nextInt(4) << 4);
                for (int more = random.nextInt(-2, 3); more > 0; more--) {
                    input.tick(digit, true, 0);
                }
            }
            var slow = new SlowMatcher(input.ticks());
            List<Integer> expected = IntStream.range(0, input.ticks().size())
                    .filter(now -> Stream.of(true, false)
                            .anyMatch(facing -> lays(slow, keys, now, facing, slow.clock(now) - time)))
                    .boxed()
                    .toList();
            Command command = Command.ofSteps(keys.stream().map(Written::step).toList(), time, Play.BUTTONS);

            assertThat(RandomInput.completions(command, input.ticks()))
                    .as("seed %d: %s", seed, command)
                    .isEqualTo(expected);
            completions += expected.size();
        }
        assertThat(completions).isGreaterThan(10_000);
    }

    private static Written randomKey(SplittableRandom random) {
        boolean button = random.nextBoolean();
        return new Written(
                List.of("", "", "~", "/").get(random.nextInt(4)),
                Math.max(0, random.nextInt(-3, 5)),
                button ? "" : DIRECTIONS.get(random.nextInt(DIRECTIONS.size())),
                button ? 16L << random.nextInt(2) : 0,
                random.nextInt(5) == 0);
    }

    private static boolean lays(SlowMatcher slow, List<Written> keys, int tick, boolean facing, int earliestClock) {
        Written key = keys.get(keys.size() - 1);
        if (slow.clock(tick) < earliestClock || !isTrue(slow, key, tick, facing)) {
            return false;
        }
        if (keys.size() == 1) {
            return slow.facingRight(tick) == facing;
        }
        Written before = keys.get(keys.size() - 2);
        boolean shares = before.button == 0 && !key.mark.equals("~") && (key.button != 0 || before.mark.equals("~"));
        return IntStream.rangeClosed(0, shares ? tick : tick - 1)
                .filter(earlier -> !key.nothingBetween || isQuiet(slow, key, earlier, tick))
                .anyMatch(earlier -> lays(slow, keys.subList(0, keys.size() - 1), earlier, facing, earliestClock));
    }

    private static boolean isQuiet(SlowMatcher slow, Written key, int earlier, int tick) {
        boolean mayMove = key.button == 0 && (!key.mark.equals("~") || slow.digit(tick, true) == 5);
        long changed = slow.held(tick) ^ slow.held(tick - 1);
        return earlier == tick
                || (IntStream.range(earlier + 1, tick).allMatch(between -> slow.held(between) == slow.held(earlier))
                        && (changed & ~(mayMove ? 15 : key.button)) == 0);
    }

    private static boolean isTrue(SlowMatcher slow, Written key, int tick, boolean facing) {
        IntPredicate down = at -> at >= 0 && ((slow.held(at) & key.button) != 0 || slow.among(key.digits, at, facing));
        boolean changed = key.button == 0 ? slow.moved(tick) : down.test(tick) != down.test(tick - 1);
        if (!key.mark.equals("~")) {
            return down.test(tick) && (changed || key.mark.equals("/"));
        }
        IntPredicate charging =
                key.button != 0 ? down : at -> at >= 0 && slow.among(key.digits, at, slow.facingRight(at));
        return changed
                && (key.heldTicks == 0
                        ? down.test(tick - 1)
                        : IntStream.range(tick - key.heldTicks, tick).allMatch(charging));
    }
}
