package dev.kumite.input;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.kumite.core.Field;
import dev.kumite.core.Hashes;
import dev.kumite.core.IntArray;
import dev.kumite.core.Role;
import dev.kumite.core.Scope;
import dev.kumite.core.State;
import dev.kumite.input.SlowMatcher.Tick;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What holds of a whole fighter's commands over random input: size, allocation, rollback and mirroring. */
class StateTest {
    private static final List<Command> FIGHTER = Stream.concat(
                    Stream.of("5", "2", "j.", "236", "214", "623", "[4]6")
                            .flatMap(start -> Stream.of("LP", "MP", "HP", "LK", "MK", "HK")
                                    .map(button -> Play.command(start + button))),
                    Play.commands("236PP 623PP 236236P 214214K 360P 720P 41236K 2369P 66 44 28 7/8/9 LP+LK MP~LP"
                                    + " 6523:HP 214]P[ LP,LP,6,MP,HP {~5:$4,6,/LP;20}or{LP,$6;3}while1/2/3/4/6/9")
                            .stream())
            .toList();
    private static final Command STEPS = Play.command("{~2, 3, LP; 9} or {LP, ~$4; 5}");
    private static final Command DRAGON_PUNCH = Play.command("623");

    private static Tick[] input(int seed, int attempts) {
        var random = new SplittableRandom(seed);
        var input = new RandomInput(random, true);
        for (int i = 0; i < attempts; i++) {
            input.fumble(List.of("236", "214", "623", "6248", "656", "5", "28").get(random.nextInt(7)));
        }
        return input.ticks().toArray(Tick[]::new);
    }

    /** Plays a tick as a fighter might, and returns a digest of all that it could see. */
    private static long step(CommandReader reader, Tick tick) {
        RandomInput.play(reader, tick);
        CommandBuffer buffer = reader.buffer();
        History history = reader.history();
        long seen = Hashes.add(Hashes.START, history.ticksSinceMotion(DRAGON_PUNCH));
        seen = Hashes.add(seen, history.ticksSinceMotion(STEPS));
        seen = Hashes.add(seen, history.ticksHeld(Numpad.BACK) + history.ticksHeld(-1L) + history.ticksSincePress(-1L));
        for (int place = 0; place < buffer.waiting(); place++) {
            seen = Hashes.add(Hashes.add(seen, buffer.command(place)), buffer.flags(place));
            seen = Hashes.add(Hashes.add(seen, buffer.startTick(place)), buffer.completesChord(place) ? 1 : 0);
        }
        if (buffer.waiting() > 0 && history.tick() % 3 == 0) {
            buffer.consume(buffer.waiting() / 3);
        }
        return seen;
    }

    @Test
    void sixtyCommandsTakeUnderAThousandBytes() {
        assertThat(FIGHTER).hasSize(60);
        assertThat(Play.reader(FIGHTER).state().layout().bytes()).isLessThan(1000);
    }

    @Test
    void aTickAllocatesNothing() {
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        CommandReader reader = Play.reader(FIGHTER);
        Tick[] input = input(1, 1000);
        long least = Long.MAX_VALUE;
        // The first pass loads classes, and the JVM may allocate on this thread when it compiles.
        for (int pass = 0; pass < 20 && least > 0; pass++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (Tick tick : input) {
                step(reader, tick);
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
    }

    @Test
    void aRestoredStatePlaysOnAlikeInAnotherReader() {
        CommandReader original = Play.reader(FIGHTER);
        CommandReader restored = Play.reader(FIGHTER);
        for (Tick tick : input(2, 500)) {
            step(restored, new Tick(~tick.held(), true, false));
            restored.state().copyFrom(original.state());

            assertThat(step(restored, tick)).isEqualTo(step(original, tick));
            assertThat(restored.state().diff(original.state())).isEmpty();
        }
    }

    @ParameterizedTest
    @EnumSource(Opposites.class)
    void mirroredInputGivesTheSameMatches(Opposites rule) {
        var one = new CommandReader(CommandSet.of(FIGHTER), Play.BUTTONS, rule);
        var other = new CommandReader(CommandSet.of(FIGHTER), Play.BUTTONS, rule);
        var random = new SplittableRandom(3);
        for (Tick tick : input(3, 2000)) {
            long held = tick.held() | (random.nextInt(6) == 0 ? random.nextInt(16) : 0);

            assertThat(step(other, new Tick(Directions.mirror(held), !tick.facingRight(), tick.frozen())))
                    .isEqualTo(step(one, new Tick(held, tick.facingRight(), tick.frozen())));
        }
    }

    @Test
    void aDamagedStateTouchesNoFieldButItsOwn() {
        var random = new SplittableRandom(4);
        Tick[] input = input(4, 8);
        Scope scope = Scope.root();
        IntArray before = scope.array("before", 600, Role.VALUE);
        var history = new History(scope.child("input"), Play.BUTTONS, Opposites.LAST_WINS, History.MIN_TICKS);
        var buffer = new CommandBuffer(scope.child("input").child("buffer"), CommandSet.of(FIGHTER), history);
        IntArray after = scope.array("after", 600, Role.VALUE);
        State state = scope.allocate();
        List<Field> fields = state.layout().fields().stream()
                .filter(field -> field.name().startsWith("input."))
                .toList();
        for (int round = 0; round < 3000; round++) {
            for (int damage = random.nextInt(60); damage >= 0; damage--) {
                Field field = fields.get(random.nextInt(fields.size()));
                state.set(field, random.nextInt(field.length()), random.nextInt() >> random.nextInt(32));
            }
            for (Tick tick : input) {
                while (buffer.waiting() > 0 && random.nextInt(4) == 0) {
                    assertThat(buffer.command(0)).isBetween(0, FIGHTER.size() - 1);
                    buffer.consume(0);
                }
                history.record(tick.held(), tick.facingRight(), tick.frozen());
                buffer.update();
                history.ticksSinceMotion(DRAGON_PUNCH);
                history.ticksSinceMotion(STEPS);
            }
        }
        assertThat(IntStream.range(0, 600).map(i -> before.get(i) | after.get(i)))
                .containsOnly(0);
    }
}
