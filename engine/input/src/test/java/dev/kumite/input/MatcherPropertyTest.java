package dev.kumite.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kumite.input.SlowMatcher.Kind;
import dev.kumite.input.SlowMatcher.Want;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Holds the fast matcher against {@link SlowMatcher}, on random commands, limits, freezes and side switches. */
class MatcherPropertyTest {
    private static final List<String> BUILT_IN = List.of(
            "236", "214", "623", "421", "41236", "63214", "360", "720", "[4]6", "[2]8", "[4]646", "66", "44", "22",
            "33", "222", "2369", "4414", "6523", "66523", "235", "8[8]", "2[2]", "236236", "28");
    private static final List<String> TRIGGERS = List.of("", "", "LP", "P", "P", "PP", "LP+HP", "]P[", "MP~LP");
    private static final long LP = 16;
    private static final long MP = 32;
    private static final long HP = 64;

    @Test
    void theFastMatcherAgreesWithTheSlowOne() {
        assertThat(compare(0, 2000, UnaryOperator.identity())).isGreaterThan(5000);
    }

    @Test
    @Tag("soak")
    void theyAgreeAtLength() {
        assertThat(compare(2000, 100_000, UnaryOperator.identity())).isPositive();
    }

    /** A set's motions share the words of its sieve, and these fill several. */
    @Test
    void inASetEachCommandCompletesWhenItWouldAlone() {
        int completions = 0;
        for (int seed = 0; seed < 150; seed++) {
            var random = new SplittableRandom(seed);
            List<String> motions = random.ints(CommandBuffer.CAPACITY, 0, BUILT_IN.size())
                    .mapToObj(BUILT_IN::get)
                    .toList();
            List<Command> commands = motions.stream()
                    .map(motion -> Play.command(motion + (random.nextBoolean() ? "P" : "")))
                    .map(command -> withRandomOptions(command, random).withNegativeEdge(false))
                    .toList();
            var input = new RandomInput(random, true);
            motions.forEach(motion -> input.fumble(howToEnter(motion, random)));

            List<List<Integer>> together = completionsTogether(commands, input);

            assertThat(together)
                    .as("seed %d: %s", seed, commands)
                    .isEqualTo(commands.stream()
                            .map(command -> RandomInput.completions(command, input.ticks()))
                            .toList());
            completions += together.stream().mapToInt(List::size).sum();
        }
        assertThat(completions).isGreaterThan(5000);
    }

    private static List<List<Integer>> completionsTogether(List<Command> commands, RandomInput input) {
        CommandReader reader = Play.reader(commands);
        List<List<Integer>> ticks = commands.stream()
                .<List<Integer>>map(unused -> new ArrayList<>())
                .toList();
        for (int tick = 0; tick < input.ticks().size(); tick++) {
            reader.buffer().clear();
            RandomInput.play(reader, input.ticks().get(tick));
            for (int place = 0; place < reader.buffer().waiting(); place++) {
                ticks.get(reader.buffer().command(place)).add(tick);
            }
        }
        return ticks;
    }

    @ParameterizedTest
    @EnumSource(
            value = Limit.class,
            mode = EnumSource.Mode.EXCLUDE,
            names = {"JUST_FRAME", "WALK", "PRE_JUMP"})
    void aMatcherThatIsOneTickOutIsCaught(Limit limit) {
        UnaryOperator<Command> broken = command ->
                command.withLimits(command.limits().with(limit, command.limits().get(limit) + 1));

        assertThatThrownBy(() -> compare(0, 20_000, broken)).hasMessageContaining("seed");
    }

    private static int compare(int firstSeed, int endSeed, UnaryOperator<Command> tamper) {
        int completions = 0;
        for (int seed = firstSeed; seed < endSeed; seed++) {
            var random = new SplittableRandom(seed);
            String motion =
                    random.nextInt(4) == 0 ? randomDigits(random) : BUILT_IN.get(random.nextInt(BUILT_IN.size()));
            String trigger = TRIGGERS.get(random.nextInt(TRIGGERS.size()));
            Command command = withRandomOptions(Play.command(motion + trigger), random);
            var input = new RandomInput(random, true);
            for (int attempt = 0; attempt < 6; attempt++) {
                input.fumble(howToEnter(motion, random));
            }
            var slow = new SlowMatcher(input.ticks());
            List<Integer> expected = IntStream.range(0, input.ticks().size())
                    .filter(tick -> completes(slow, motion, trigger, command, tick))
                    .boxed()
                    .toList();

            assertThat(RandomInput.completions(tamper.apply(command), input.ticks()))
                    .as("seed %d: %s", seed, command)
                    .isEqualTo(expected);
            completions += expected.size();
        }
        return completions;
    }

    private static String randomDigits(SplittableRandom random) {
        return random.ints(random.nextInt(1, 6), 0, 8)
                .mapToObj(index -> "12346789".substring(index, index + 1))
                .collect(Collectors.joining());
    }

    private static Command withRandomOptions(Command command, SplittableRandom random) {
        Limits limits = Limits.DEFAULT;
        for (Limit limit : Limit.values()) {
            int most = limit == Limit.CHARGE ? 12 : Math.min(limit.max() - 1, limit.defaultTicks() + 3);
            limits = limits.with(limit, random.nextInt(limit.min(), most + 1));
        }
        return command.withLimits(limits)
                .withStrict(random.nextInt(4) == 0)
                .withAutoCorrect(random.nextInt(3) == 0)
                .withLenientCircle(random.nextBoolean())
                .withNegativeEdge(random.nextInt(4) == 0);
    }

    private static String howToEnter(String motion, SplittableRandom random) {
        String circle = (random.nextBoolean() ? "6248" : "4268").repeat(3).substring(random.nextInt(4));
        return switch (motion) {
            case "360" -> circle.substring(0, 4);
            case "720" -> circle.substring(0, 8);
            default -> motion.replaceAll("[\\[\\]]", "").replaceAll("(.)(?=\\1)", "$15") + "5";
        };
    }

    private static boolean completes(SlowMatcher slow, String motion, String trigger, Command command, int tick) {
        boolean button = !trigger.isEmpty();
        if (button && !isTriggered(slow, trigger, command, tick)) {
            return false;
        }
        if (button && motion.length() == 1) {
            return slow.among(motion.equals("2") ? "123" : motion, tick, slow.facingRight(tick));
        }
        int span = command.limits().get(Limit.SPAN) * (motion.equals("720") ? 2 : 1);
        return (button || slow.moved(tick))
                && routes(motion, command).stream()
                        .anyMatch(route -> slow.hasMotion(route, tick, button, command, span));
    }

    private static boolean isTriggered(SlowMatcher slow, String trigger, Command command, int tick) {
        if (trigger.equals("MP~LP")) {
            return (slow.pressed(tick) & LP) != 0
                    && (earlier(slow::pressed, tick, command.limits().get(Limit.PLINK)) & MP) != 0;
        }
        boolean onRelease = trigger.equals("]P[");
        return (!onRelease && isChord(slow::pressed, trigger, command, tick))
                || ((onRelease || command.negativeEdge()) && isChord(slow::released, trigger, command, tick));
    }

    private static boolean isChord(IntFunction<Long> edges, String trigger, Command command, int tick) {
        long mask = trigger.equals("LP") ? LP : trigger.equals("LP+HP") ? LP | HP : LP | MP | HP;
        int needed = trigger.equals("PP") || trigger.equals("LP+HP") ? 2 : 1;
        long now = edges.apply(tick) & mask;
        long before = earlier(edges, tick, command.limits().get(Limit.CHORD)) & mask;
        return Long.bitCount(now) >= needed
                || (Long.bitCount(before) < needed && Long.bitCount(now | before) >= needed);
    }

    private static long earlier(IntFunction<Long> edges, int tick, int ticks) {
        return IntStream.range(tick - ticks, tick).mapToLong(edges::apply).reduce(0, (a, b) -> a | b);
    }

    private static List<List<Want>> routes(String motion, Command command) {
        Limits limits = command.limits();
        int gap = limits.get(Limit.GAP);
        int tap = limits.get(Limit.DOUBLE_TAP);
        int cancel = limits.get(Limit.BACKDASH_CANCEL);
        int dash = limits.get(Limit.CROUCH_DASH);
        int walk = limits.get(Limit.STEP_CANCEL);
        String first = motion.substring(0, 1);
        return switch (motion) {
            case "360", "720" -> circles((command.lenientCircle() ? 3 : 4) * (motion.equals("720") ? 2 : 1), limits);
            case "623", "421" ->
                List.of(join(held(first, gap), plain(motion, command).subList(1, 3)));
            case "[4]6", "[4]646" ->
                List.of(join(
                        charged("147", limits),
                        join(
                                begun("6", gap, null),
                                plain(motion.substring(3), command).stream()
                                        .skip(1)
                                        .toList())));
            case "[2]8" -> List.of(List.of(charged("123", limits), begun(loose('8', command), gap, null)));
            case "2369", "2147" ->
                List.of(Stream.concat(
                                plain(motion, command).stream().limit(3),
                                Stream.of(begun(motion.substring(3), gap, "")))
                        .toList());
            case "4414" ->
                List.of(List.of(
                        begun("4", tap, "5"),
                        begun("4", cancel, null),
                        begun("12", cancel, null),
                        begun("4", gap, null)));
            case "6523" ->
                List.of(List.of(
                        held("6", dash), begun("5", dash, null), begun("2", dash, null), begun("3", gap, null)));
            case "66523" ->
                List.of(List.of(
                        begun("6", tap, "5"),
                        begun("6", dash, null),
                        begun("5", dash, null),
                        begun("2", dash, null),
                        begun("3", gap, null)));
            case "235" ->
                List.of(List.of(
                        held(loose('2', command), gap),
                        begun("3", gap, null),
                        begun("5", limits.get(Limit.WHILE_STANDING), null)));
            case "8[8]", "2[2]" ->
                List.of(List.of(begun(first, walk, ""), begun("5", walk, ""), begun(first, gap, "")));
            default -> List.of(motion.length() == 1 ? List.of(begun(motion, gap, null)) : plain(motion, command));
        };
    }

    private static List<Want> plain(String digits, Command command) {
        int gap = command.limits().get(Limit.GAP);
        var route = new ArrayList<Want>();
        for (int i = 0; i < digits.length(); i++) {
            String digit = digits.substring(i, i + 1);
            if (digits.startsWith(digit, i + 1)) {
                route.add(begun(digit, command.limits().get(Limit.DOUBLE_TAP), "5"));
            } else if (digits.startsWith(digit, i - 1)) {
                route.add(begun(digit, gap, null));
            } else {
                route.add(new Want(loose(digits.charAt(i), command), gap, null, i == 0 ? Kind.HELD : Kind.BEGUN));
            }
        }
        return route;
    }

    private static List<List<Want>> circles(int steps, Limits limits) {
        var routes = new ArrayList<List<Want>>();
        for (String order : List.of("6248", "2486", "4862", "8624", "6842", "8426", "4268", "2684")) {
            var route = new ArrayList<Want>();
            for (int i = 0; i < steps; i++) {
                int limit = limits.get(i == steps - 1 ? Limit.CIRCLE_TRIGGER : Limit.GAP);
                route.add(new Want(order.substring(i % 4, i % 4 + 1), limit, null, i == 0 ? Kind.HELD : Kind.BEGUN));
            }
            routes.add(route);
        }
        return routes;
    }

    private static String loose(char digit, Command command) {
        int cardinal = command.strict() ? -1 : "2468".indexOf(digit);
        return cardinal < 0
                ? String.valueOf(digit)
                : List.of("123", "147", "369", "789").get(cardinal);
    }

    private static Want begun(String digits, int limit, String between) {
        return new Want(digits, limit, between, Kind.BEGUN);
    }

    private static Want held(String digits, int limit) {
        return new Want(digits, limit, null, Kind.HELD);
    }

    private static Want charged(String digits, Limits limits) {
        return new Want(digits, limits.get(Limit.GRACE), null, Kind.CHARGED);
    }

    private static List<Want> join(Want first, List<Want> rest) {
        return Stream.concat(Stream.of(first), rest.stream()).toList();
    }
}
