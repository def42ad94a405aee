package dev.kumite.examples.mechanic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.kumite.content.Library;
import dev.kumite.core.Event;
import dev.kumite.core.EventType;
import dev.kumite.core.Events;
import dev.kumite.core.State;
import dev.kumite.fight.Body;
import dev.kumite.fight.Entrant;
import dev.kumite.fight.Extensions;
import dev.kumite.fight.FightEvents;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Match;
import dev.kumite.fight.Rules;
import dev.kumite.fight.define.BoxDef;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.HitDef;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.spec.Spec;
import dev.kumite.input.Trace;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DriveTest {
    private static final Extensions EXTENSIONS = Extensions.load(DriveTest.class.getClassLoader());
    private static final Library LIBRARY = Library.bundled().withExtensions(EXTENSIONS);
    private static final Rules RULES = LIBRARY.rules("drive");
    private static final Fighter JABBER = Fighter.of(
            FighterDef.BLANK.with(FighterDef.NAME, "Jabber").with(FighterDef.MOVES, Map.of("jab", jab())), RULES);

    private final Match match = match(JABBER);
    private final Events events = new Events();
    private final List<Event> raised = new ArrayList<>();

    @Test
    void aRulesetCanChangeItsNumbersAndAMisspeltOneIsRefused() {
        Rules stingy = Rules.of(RULES.definition().plus(RulesDef.SETTINGS, "drive.hitGain", "5"), EXTENSIONS);

        assertThat(stingy.setting(new Drive(), "hitGain")).isEqualTo(5);
        assertThat(stingy.setting(new Drive(), "blockDrain")).isEqualTo(Drive.BLOCK_DRAIN);
        assertThatThrownBy(() -> Rules.of(RULES.definition().plus(RulesDef.SETTINGS, "drive.hitGian", "5"), EXTENSIONS))
                .hasMessageContaining("did you mean \"drive.hitGain\"");
    }

    private static Spec<MoveDef> jab() {
        Spec<BoxDef> box = BoxDef.of(0, 0, 300, 150);
        return MoveDef.BLANK
                .with(MoveDef.INPUT, "5LP")
                .with(MoveDef.STARTUP, 4)
                .with(MoveDef.RECOVERY, 8)
                .with(
                        MoveDef.HIT,
                        HitDef.BLANK
                                .with(HitDef.DAMAGE, "400")
                                .with(HitDef.BLOCKSTUN, 10)
                                .with(HitDef.BOX, List.of(box)));
    }

    private static Match match(Fighter fighter) {
        return Match.builder(fighter.rules(), LIBRARY.stageFor(RULES))
                .add(Entrant.of("a", fighter))
                .add(Entrant.of("b", fighter))
                .distance(0)
                .build();
    }

    /** Plays one trace for a slot, and one for its opponent, for as long as the longer lasts. */
    private void play(int slot, String own, String other) {
        Trace[] traces = new Trace[2];
        traces[slot] = Trace.parse(own, RULES.buttons());
        traces[1 - slot] = Trace.parse(other, RULES.buttons());
        for (int tick = 0; tick < Math.max(traces[0].length(), traces[1].length()); tick++) {
            match.step(new long[] {traces[0].held(tick, true), traces[1].held(tick, false)}, events);
            IntStream.range(0, events.size())
                    .forEach(i -> raised.add(events.get(i).copy()));
        }
    }

    private Body body(int slot) {
        return match.players().get(slot).body();
    }

    private int drive(int slot) {
        return body(slot).valueNamed("drive");
    }

    private void setDrive(int slot, int value) {
        body(slot).meters().gain(body(slot).meters().indexOf("drive"), value - drive(slot));
    }

    private List<Event> raised(EventType type) {
        return raised.stream().filter(event -> event.is(type)).toList();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void aSpentGaugeRefillsAfterAPause(int slot) {
        play(slot, "5Assist 5*" + Gauge.PAUSE_TICKS, "5");
        assertThat(drive(slot)).isEqualTo(5000);

        play(slot, "5*10", "5");
        assertThat(drive(slot)).isEqualTo(5000 + 10 * Gauge.REFILL);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void blockingDrainsAndHittingFills(int slot) {
        play(slot, "1*40", "5LP");
        assertThat(drive(slot)).isEqualTo(6000 - Drive.BLOCK_DRAIN);

        play(slot, "5LP 5*5", "5");
        assertThat(drive(slot)).isEqualTo(6000 - Drive.BLOCK_DRAIN + Drive.HIT_GAIN);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void aParryEarnsMoreThanItCost(int slot) {
        setDrive(slot, 3000);

        play(slot, "5Assist 5*3", "5LP");

        assertThat(raised(FightEvents.PARRY)).hasSize(1);
        assertThat(drive(slot)).isEqualTo(3500);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void anEmptyGaugeCannotBeSpentUntilItIsFull(int slot) {
        setDrive(slot, 2000);
        play(slot, "5HP+HK 5*300 5Assist 5*299", "5");

        assertThat(raised(Drive.BURNOUT)).extracting(Event::source).containsExactly(slot);
        assertThat(raised(Drive.RECOVERED)).extracting(Event::tick).containsExactly(Gauge.BURNOUT_TICKS);
        assertThat(drive(slot)).isEqualTo(6000);

        play(slot, "5Assist", "5");
        assertThat(raised(FightEvents.MOVE)).extracting(Event::name).containsExactly("drive-impact", "drive-parry");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void inBurnoutABlockChipsAndStunsLonger(int slot) {
        setDrive(slot, Drive.BLOCK_DRAIN);
        play(slot, "1*4", "5LP");
        int stun = body(slot).stunLeft();

        play(slot, "1*44", "5*40 5LP");

        assertThat(raised(FightEvents.BLOCK)).extracting(Event::amount).containsExactly(0, 100);
        assertThat(body(slot).stunLeft()).isEqualTo(stun + Drive.BURNOUT_BLOCKSTUN_TICKS);
    }

    @Test
    void aNewRoundEndsBurnout() {
        setDrive(0, 0);
        body(1).setHealth(0);
        play(0, "5*400 5Assist", "5");

        assertThat(raised(Drive.BURNOUT)).hasSize(1);
        assertThat(raised(FightEvents.MOVE)).extracting(Event::name).containsExactly("drive-parry");
        assertThat(drive(0)).isEqualTo(5000);
    }

    @Test
    void burnoutRollsBack() {
        State saved = match.state().copy();
        setDrive(0, 0);
        play(0, "5*10", "5");

        match.state().copyFrom(saved);
        play(0, "5Assist", "5");

        assertThat(drive(0)).isEqualTo(5000);
    }

    @Test
    void aTickAllocatesNothing() {
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long[][] inputs = new SplittableRandom(7)
                .longs(3000)
                .mapToObj(bits -> new long[] {bits & bits >>> 16 & 0xFFFF, bits >>> 32 & bits >>> 48})
                .toArray(long[][]::new);
        long least = Long.MAX_VALUE;
        for (int run = 0; run < 20 && least > 0; run++) {
            match.rematch(events);
            setDrive(0, 0);
            long before = threads.getCurrentThreadAllocatedBytes();
            for (long[] tick : inputs) {
                match.step(tick, events);
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }

        assertThat(least).isZero();
    }

    @Test
    void withoutTheMechanicItsRulesetIsRefusedByName() {
        assertThatThrownBy(() ->
                        Library.bundled().withExtensions(Extensions.builtIn()).rules("drive"))
                .hasMessageContaining("unknown mechanic \"drive\"");
    }

    @Test
    void aRulesetWithoutTheResourceIsRefused() {
        Rules bare = Rules.of(
                RulesDef.BLANK.with(RulesDef.NAME, "Bare").with(RulesDef.MECHANICS, List.of("drive")), EXTENSIONS);

        assertThatThrownBy(() -> match(Fighter.of(JABBER.definition(), bare)))
                .hasMessageContaining("needs a resource named \"drive\"");
    }
}
