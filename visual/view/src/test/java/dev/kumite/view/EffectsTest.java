package dev.kumite.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.content.Library;
import dev.kumite.core.Event;
import dev.kumite.core.EventType;
import dev.kumite.core.Events;
import dev.kumite.core.Fixed;
import dev.kumite.fight.Body;
import dev.kumite.fight.Entrant;
import dev.kumite.fight.FightEvents;
import dev.kumite.fight.Match;
import dev.kumite.fight.Rules;
import dev.kumite.fight.Status;
import dev.kumite.input.Directions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Sparks, dust, and what the camera does about events. */
class EffectsTest {
    private static final Library LIBRARY = Library.bundled();

    private final Events events = new Events();
    private Match match = duel("versus");
    private MatchCamera camera = camera();

    private static Match duel(String mode) {
        Rules rules = LIBRARY.rules(mode);
        return Match.builder(rules, LIBRARY.stageFor(rules))
                .intro(false)
                .add(Entrant.of("P1", LIBRARY.fighter("asha", rules)))
                .add(Entrant.of("P2", LIBRARY.fighter("oso", rules)))
                .build();
    }

    private MatchCamera camera() {
        var fresh = new MatchCamera(match, Ground.of(match));
        fresh.reset();
        return fresh;
    }

    private Event event(EventType type, int amount, int flags) {
        events.begin(match.tick());
        return events.raise(type, 0)
                .on(1)
                .worth(amount)
                .flagged(flags)
                .at(match.bodies().get(0).x(), 0, 0)
                .copy();
    }

    private List<String> picture(Sparks sparks) {
        var glows = new Capsules();
        sparks.play(match.tick(), new DrawOrder(), glows);
        List<String> shapes = new ArrayList<>();
        float[] capsule = new float[Capsules.FLOATS];
        for (int i = 0; i < glows.size(); i++) {
            glows.get(i, capsule);
            shapes.add(Arrays.toString(capsule));
        }
        return shapes;
    }

    private List<String> picture(Event event) {
        var sparks = new Sparks(match);
        sparks.notice(event);
        return picture(sparks);
    }

    private void film(int ticks) {
        for (int i = 0; i < ticks; i++) {
            camera.follow(false);
        }
    }

    private Vector3f seen(Body body, float share, float aspect) {
        var point = new Vector3f(body.x(), body.y() + body.fighter().height() * share, -body.z());
        return camera.viewProjection(aspect).transformProject(point.div(Fixed.ONE));
    }

    /** Returns the share of a wide picture's height that the first fighter fills. */
    private float size() {
        Body body = match.bodies().get(0);
        return (seen(body, 1, 16 / 9f).y - seen(body, 0, 16 / 9f).y) / 2;
    }

    private void assertAllAreSeen(float aspect) {
        for (Body body : match.bodies()) {
            for (int share = 0; share <= 1; share++) {
                Vector3f point = seen(body, share, aspect).absolute();
                assertThat(Math.max(point.x, point.y)).isLessThan(1);
            }
        }
    }

    @Test
    void eachKindOfContactLooksDifferent() {
        assertThat(Stream.of(
                                event(FightEvents.HIT, 200, 0),
                                event(FightEvents.HIT, 900, 0),
                                event(FightEvents.HIT, 200, FightEvents.COUNTER),
                                event(FightEvents.BLOCK, 0, 0),
                                event(FightEvents.PARRY, 0, 0),
                                event(FightEvents.THROW, 0, 0),
                                event(FightEvents.SUPER_FREEZE, 40, 0),
                                event(FightEvents.LAND, 0, 0),
                                event(FightEvents.KNOCKDOWN, 0, 0))
                        .map(this::picture))
                .doesNotHaveDuplicates()
                .noneMatch(List::isEmpty);
        assertThat(picture(event(FightEvents.HIT, 0, FightEvents.VETOED))).isEmpty();
    }

    @Test
    void aDashRaisesDustWithNoEventToTellOfIt() {
        for (long input : new long[] {Directions.RIGHT, 0, Directions.RIGHT, 0, 0}) {
            match.step(new long[] {input, 0}, events);
        }

        assertThat(match.bodies().get(0).status()).isEqualTo(Status.DASH);
        assertThat(picture(new Sparks(match))).isNotEmpty();
    }

    @Test
    void aSuperOrAKnockOutFlashesAndPushesInAndLosesNobody() {
        float usual = size();
        assertThat(usual).isGreaterThan(0.5f);
        for (EventType type : List.of(FightEvents.SUPER_FREEZE, FightEvents.KO)) {
            camera.notice(event(type, 40, 0));
            assertThat(camera.flash()).isPositive();
            film(30);

            assertThat(size()).isGreaterThan(usual * 1.1f);
            assertAllAreSeen(16 / 9f);
            film(150);
            assertThat(size()).isBetween(usual * 0.99f, usual * 1.01f);
        }
    }

    @Test
    void aKnockOutThatIsTakenBackLeavesTheCameraAlone() {
        var before = new Matrix4f(camera.viewProjection(2));
        camera.notice(event(FightEvents.KO, 0, 0));
        camera.cancel(event(FightEvents.KO, 0, 0));
        film(5);

        assertThat(camera.flash()).isZero();
        assertThat(before.equals(camera.viewProjection(2), 1e-3f)).isTrue();
    }

    @Test
    void shakeCanBeSwitchedOff() {
        var before = new Matrix4f(camera.viewProjection(2));
        camera.notice(event(FightEvents.HIT, 900, 0));
        assertThat(camera.viewProjection(2)).isNotEqualTo(before);

        camera.setShaking(false);

        assertThat(camera.viewProjection(2)).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(floats = {0.5f, 1, 2.4f})
    void anOrbitingCameraStaysInsideTheSceneryAndSeesBothSidesOfTheCage(float aspect) {
        match = duel("cage");
        match.bodies().get(0).moveTo(Fixed.of(-410), 0);
        match.bodies().get(1).moveTo(Fixed.of(410), 0);
        camera = camera();

        assertAllAreSeen(aspect);
        assertThat((float) Math.hypot(camera.eye().x(), camera.eye().z()))
                .isLessThanOrEqualTo(Ground.of(match).clearing());
    }
}
