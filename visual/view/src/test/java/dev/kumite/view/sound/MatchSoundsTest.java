package dev.kumite.view.sound;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.kumite.content.Library;
import dev.kumite.core.Event;
import dev.kumite.core.EventType;
import dev.kumite.core.Events;
import dev.kumite.fight.Entrant;
import dev.kumite.fight.FightEvents;
import dev.kumite.fight.Match;
import dev.kumite.fight.Rules;
import dev.kumite.input.Directions;
import dev.kumite.view.MatchView;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class MatchSoundsTest {
    private final Match match = match();
    private final MatchView view = new MatchView(match);
    private final Events events = new Events();
    private final long[] inputs = new long[2];
    private final List<Audible> played = new ArrayList<>();
    private final List<Float> pans = new ArrayList<>();
    private final List<Long> stopped = new ArrayList<>();
    private MatchSounds sounds = new MatchSounds(view, CueFiles.NONE, new Speaker() {
        @Override
        public long play(Audible sound, float pitch, float pan) {
            played.add(sound);
            pans.add(pan);
            return played.size();
        }

        @Override
        public void stop(Audible sound, long voice) {
            stopped.add(voice);
        }
    });

    private static Match match() {
        Library library = Library.bundled();
        Rules rules = library.defaultRules();
        return Match.builder(rules, library.stageFor(rules))
                .add(Entrant.of("P1", library.fighter("asha", rules)))
                .add(Entrant.of("P2", library.fighter("bram", rules)))
                .build();
    }

    private void play(long first, long second, int ticks) {
        for (int i = 0; i < ticks; i++) {
            inputs[0] = first;
            inputs[1] = second;
            match.step(inputs, events);
            sounds.update(events);
        }
    }

    private void press(String button, long second) {
        play(match.rules().buttons().mask(button), second, 1);
        play(0, second, 70);
    }

    private static Event event(EventType type, int tick) {
        var raised = new Events();
        raised.begin(tick);
        return raised.raise(type, 0).on(1).worth(300);
    }

    private void idle(int ticks) {
        for (int i = 0; i < ticks; i++) {
            sounds.update();
        }
    }

    @Test
    void eachBlowHasASwingAndAHitOfItsWeight() {
        play(Directions.RIGHT, 0, 400);
        played.clear();
        for (String button : List.of("LP", "MP", "HP")) {
            play(Directions.RIGHT, 0, 30);
            press(button, 0);
        }
        play(Directions.RIGHT, 0, 30);
        press("LP", Directions.RIGHT);

        assertThat(played)
                .map(Audible::toString)
                .containsExactly(
                        "swing-light",
                        "hit-light",
                        "swing-medium",
                        "hit-medium",
                        "swing-heavy",
                        "hit-heavy",
                        "swing-light",
                        "block");
    }

    @Test
    void aSoundComesFromItsSideOfThePictureEvenInAMirror() {
        play(0, 0, 5);
        pans.clear();
        play(Directions.UP, 0, 1);
        play(0, 0, 10);
        play(0, Directions.UP, 1);
        play(0, 0, 10);
        view.camera().setMirrored(true);
        play(0, 0, 70);

        assertThat(played).endsWith(Effect.JUMP, Effect.JUMP, Effect.LAND, Effect.LAND);
        assertThat(pans).map(pan -> Math.abs(pan) < 0.1 ? 0 : Math.signum(pan)).containsExactly(-1f, 1f, 1f, -1f);
    }

    @Test
    void aHitThatARollbackMovesIsHeardOnce() {
        sounds.start(event(FightEvents.HIT, 10));
        idle(3);
        sounds.start(event(FightEvents.HIT, 11));
        sounds.cancel(event(FightEvents.HIT, 10));
        idle(1);
        sounds.cancel(event(FightEvents.HIT, 11));
        idle(2);
        sounds.start(event(FightEvents.HIT, 16));
        idle(20);

        assertThat(played).containsExactly(Effect.HIT_LIGHT);
        assertThat(stopped).isEmpty();
    }

    @Test
    void aHitThatARollbackTurnsIntoABlockIsStopped() {
        sounds.start(event(FightEvents.HIT, 10));
        idle(3);
        sounds.cancel(event(FightEvents.HIT, 10));
        sounds.start(event(FightEvents.BLOCK, 10));
        idle(20);

        assertThat(played).containsExactly(Effect.HIT_LIGHT, Effect.BLOCK);
        assertThat(stopped).containsExactly(1L);
    }

    @Test
    void aKoIsHeardOnlyOnceItIsCertain() {
        sounds.start(event(FightEvents.KO, 10));
        idle(5);
        assertThat(played).isEmpty();

        sounds.confirm(event(FightEvents.KO, 10));
        idle(1);
        assertThat(played).containsExactly(Effect.KO);
    }

    @Test
    void catchingUpIsSilent() {
        match.step(inputs, events);
        match.step(inputs, events);
        sounds.start(event(FightEvents.HIT, 1));
        idle(10);

        assertThat(played).isEmpty();
    }

    @Test
    void playAllocatesNothing() {
        int[] count = {0};
        sounds = new MatchSounds(view, CueFiles.NONE, (sound, pitch, pan) -> count[0]++);
        var random = new SplittableRandom(1);
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        int allocating = 0;
        for (int i = 0; i < 600; i++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            play(random.nextLong(1 << 10), random.nextLong(1 << 10), 5);
            allocating += i >= 300 && threads.getCurrentThreadAllocatedBytes() > before ? 1 : 0;
        }

        assertThat(count[0]).isGreaterThan(50);
        assertThat(allocating).isLessThan(8);
    }
}
