package dev.kumite.assets.look;

import static dev.kumite.assets.look.Studio.LIBRARY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.anim.cloth.Detail;
import dev.kumite.assets.avatar.AvatarFiles;
import dev.kumite.core.Events;
import dev.kumite.core.Fixed;
import dev.kumite.fight.Body;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Match;
import dev.kumite.fight.Rules;
import dev.kumite.fight.Status;
import dev.kumite.view.PosedModel;
import dev.kumite.view.Showcase;
import dev.kumite.view.avatar.Avatar;
import dev.kumite.view.avatar.AvatarStyle;
import dev.kumite.view.internal.look.ModelLook;
import dev.kumite.view.look.Bearing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The bundled fighters' cloth and hair, as the game shows them. */
class ClothInMatchesTest {
    private static final int MINUTE_TICKS = 60 * 60;
    private static final int BOUT_TICKS = 780;
    private static final int SETTLING_TICKS = 120;
    private static final int ROLLBACK_TICKS = 7;
    private static final float SKIN_DEEP = 0.005f;
    private static final AvatarStyle STYLE = AvatarFiles.named(AvatarFiles.DEFAULT);

    private final SplittableRandom random = new SplittableRandom(11);
    private final Events unseen = new Events();

    private static Studio studio(String mode, String first, String second) {
        Rules rules = LIBRARY.rules(mode);
        var studio = new Studio(LIBRARY.fighter(first, rules), LIBRARY.fighter(second, rules));
        studio.rest(300);
        return studio;
    }

    private static void play(Studio studio, int ticks) {
        IntStream.range(0, ticks).forEach(tick -> studio.step());
    }

    private static boolean start(Body body, String move) {
        return body.status().isFree()
                && body.isGrounded()
                && body.controller().tryStart(body.fighter().move(move).orElseThrow());
    }

    @ParameterizedTest
    @CsvSource({"versus, asha, oso", "ring, ren, bram"})
    void aMinuteOfAbuseLeavesItWholeAndOutsideTheBody(String mode, String first, String second) {
        assertSurvives(studio(mode, first, second), MINUTE_TICKS);
    }

    @Tag("soak")
    @ParameterizedTest
    @CsvSource({"versus, asha, oso", "ring, ren, bram", "versus, bram, ren", "ring, oso, asha"})
    void soDoTenMinutes(String mode, String first, String second) {
        assertSurvives(studio(mode, first, second), 10 * MINUTE_TICKS);
    }

    private void assertSurvives(Studio studio, int ticks) {
        Match saved =
                Studio.duel(studio.body.fighter(), studio.match.bodies().get(1).fighter());
        List<String> faults = new ArrayList<>();
        int heldTicks = 0;
        for (int played = 0; played < ticks; played += BOUT_TICKS + SETTLING_TICKS) {
            for (int tick = 0; tick < BOUT_TICKS; tick++) {
                abuse(studio, saved);
                studio.step();
                for (Body body : studio.match.bodies()) {
                    heldTicks += body.status() == Status.THROWN ? 1 : 0;
                    var figure = (PosedModel) studio.view.figure(body.index());
                    assertThat(isFinite(figure)).as("tick %d", played + tick).isTrue();
                }
            }
            Arrays.fill(studio.inputs, 0);
            play(studio, SETTLING_TICKS);
            for (Body body : studio.match.bodies()) {
                var cloth = new Drapery(studio.view.figure(body.index()));
                String when = "tick " + played + ", " + body.fighter().name() + " " + body.status() + ": ";
                cloth.stretchedOver(0.1f).forEach(link -> faults.add(when + "stretched " + link));
                cloth.deeperThan(SKIN_DEEP).forEach(joint -> faults.add(when + "inside " + joint));
            }
        }
        assertThat(faults).isEmpty();
        assertThat(heldTicks).isGreaterThan(ticks / 120);
    }

    private static boolean isFinite(PosedModel figure) {
        var transform = new Matrix4x3f();
        return IntStream.range(0, figure.joints().skeleton().jointCount())
                .allMatch(joint -> figure.joints().transform(joint, transform).isFinite());
    }

    /** Mashes, and now and then dashes, throws, teleports, rolls back or seeks. */
    private void abuse(Studio studio, Match saved) {
        Match match = studio.match;
        Body body = match.bodies().get(random.nextInt(2));
        Body other = match.bodies().get(1 - body.index());
        Studio.mash(random, studio.inputs);
        switch (random.nextInt(150)) {
            case 0, 1, 2, 3 -> start(body, random.nextBoolean() ? "dash" : "backdash");
            case 4, 5, 6, 7 -> {
                if (start(body, "throw")) {
                    other.moveTo(body.x() + Fixed.of(body.facingRight() ? 60 : -60), body.z());
                }
            }
            case 8 -> body.moveTo(Fixed.of(random.nextInt(-300, 300)), 0);
            case 9, 10, 11, 12, 13 -> {
                saved.state().copyFrom(match.state());
                play(studio, ROLLBACK_TICKS);
                match.state().copyFrom(saved.state());
                for (int tick = 0; tick < ROLLBACK_TICKS; tick++) {
                    Studio.mash(random, studio.inputs);
                    match.step(studio.inputs, unseen);
                }
            }
            case 14 -> {
                IntStream.range(0, random.nextInt(200)).forEach(tick -> match.step(studio.inputs, unseen));
                studio.view.reset();
            }
            default -> {
                if (match.isOver()) {
                    match.rematch(unseen);
                }
            }
        }
    }

    @Test
    void theMeasuresFindClothThatIsLeftToTheAnimation() {
        Studio studio = studio("versus", "ren", "asha");
        studio.view.setCloth(Detail.OFF);
        List<String> stretched = new ArrayList<>();
        List<String> inside = new ArrayList<>();
        for (String move : List.of("spinning-heel", "dragon-tail", "launcher")) {
            studio.playToContact(studio.body.fighter().move(move).orElseThrow(), 300);
            stretched.addAll(new Drapery(studio.view.figure(0)).stretchedOver(0.1f));
            inside.addAll(new Drapery(studio.view.figure(0)).deeperThan(SKIN_DEEP));
        }

        assertThat(stretched).isNotEmpty();
        assertThat(inside).isNotEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"asha", "bram", "oso", "ren"})
    void eachFighterWearsSomethingThatSwingsInADashAndLiesOnTheFloor(String name) {
        Studio studio = studio("versus", name, "bram");
        play(studio, SETTLING_TICKS);
        var cloth = new Drapery(studio.view.figure(0));
        float swing = 0;
        assertThat(start(studio.body, "dash")).isTrue();
        for (int tick = 0; tick < 40; tick++) {
            studio.step();
            swing = Math.max(swing, cloth.swing());
        }
        studio.body.controller().interrupt(Status.KNOCKDOWN, 90);
        play(studio, 60);

        assertThat(swing).isGreaterThan(0.25f);
        // What a body lies on is pressed into the floor.
        assertThat(cloth.lowestCm()).isBetween(-20.0, 6.0);
    }

    @Test
    void itHoldsItsShapeInHitstop() {
        Studio studio = studio("versus", "asha", "bram");
        studio.playToContact(studio.body.fighter().move("roundhouse").orElseThrow(), 90);
        studio.step();
        var cloth = new Drapery(studio.view.figure(0));
        List<Vector3f> struck = cloth.points();
        assertThat(studio.body.hitstop()).isGreaterThan(3);

        play(studio, 3);

        assertThat(Studio.furthestCm(struck, cloth.points())).isLessThan(0.005f);
    }

    @Test
    void hashesAreTheSameAtEveryLevelAndWithNoView() {
        List<Studio> studios = Arrays.stream(Detail.values())
                .map(detail -> {
                    Studio studio = studio("versus", "ren", "oso");
                    studio.view.setCloth(detail);
                    return studio;
                })
                .toList();
        Studio blind = studio("versus", "ren", "oso");
        for (int tick = 0; tick < 2000; tick++) {
            Studio.mash(random, blind.inputs);
            blind.match.step(blind.inputs, unseen);
            for (Studio studio : studios) {
                System.arraycopy(blind.inputs, 0, studio.inputs, 0, 2);
                studio.step();
                assertThat(studio.match.state().checksum())
                        .isEqualTo(blind.match.state().checksum());
            }
        }

        assertThat(studios).allMatch(studio -> studio.match.outcomeHash() == blind.match.outcomeHash());
        assertThat(studios)
                .extracting(studio -> new Drapery(studio.view.figure(0)).swing() > 0)
                .containsExactly(true, true, false);
    }

    @ParameterizedTest
    @ValueSource(strings = {"asha", "bram", "oso", "ren"})
    void aChangeOfLevelDoesNotPop(String name) {
        Studio studio = studio("versus", name, "bram");
        play(studio, SETTLING_TICKS);
        var cloth = new Drapery(studio.view.figure(0));
        float furthest = 0;
        for (Detail detail :
                List.of(Detail.BAKED, Detail.OFF, Detail.BAKED, Detail.SIMULATED, Detail.OFF, Detail.SIMULATED)) {
            studio.view.setCloth(detail);
            for (int tick = 0; tick < 40; tick++) {
                List<Vector3f> before = cloth.points();
                studio.step();
                furthest = Math.max(furthest, Studio.furthestCm(before, cloth.points()));
            }
        }

        assertThat(furthest).isLessThan(0.04f);
    }

    /** A match is shown tick by tick at any rate, but these two take whatever time they are given. */
    @ParameterizedTest
    @ValueSource(strings = {"asha", "bram", "oso", "ren"})
    void showcasesAndAvatarsLookTheSameAtAnyFrameRate(String name) {
        Fighter fighter = LIBRARY.fighter(name, LIBRARY.defaultRules());
        var look = (ModelLook) Studio.LOOKS.of(fighter, false);

        assertAlike(name + " winning", rate -> {
            var showcase = new Showcase(look, 180);
            return frame -> new Drapery(showcase.show(Bearing.WIN, frame / (float) rate, new Matrix4x3f()));
        });
        assertAlike(name + " walking", rate -> {
            Avatar avatar = STYLE.newAvatar(look, 1.8f);
            avatar.velocity(0, Avatar.WALK_SPEED);
            return frame -> {
                avatar.place(0, 0, Avatar.WALK_SPEED * frame / rate, 0);
                avatar.advance(frame == 0 ? 0 : 1f / rate);
                return new Drapery(avatar.shown());
            };
        });
    }

    /** Compares the joints at each sixth of a second, which is a whole frame at every rate. */
    private static void assertAlike(String what, IntFunction<IntFunction<Drapery>> players) {
        List<List<Vector3f>> runs = new ArrayList<>();
        for (int rate : new int[] {60, 30, 144}) {
            IntFunction<Drapery> player = players.apply(rate);
            List<Vector3f> points = new ArrayList<>();
            for (int frame = 0; frame <= 3 * rate; frame++) {
                Drapery cloth = player.apply(frame);
                points.addAll(frame % (rate / 6) == 0 ? cloth.points() : List.of());
            }
            runs.add(points);
            assertThat(Studio.furthestCm(points, runs.get(0)))
                    .as("%s at %d", what, rate)
                    .isLessThan(0.025f);
        }
    }
}
