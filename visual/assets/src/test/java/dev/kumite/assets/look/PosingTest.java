package dev.kumite.assets.look;

import static dev.kumite.assets.look.Studio.LIBRARY;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.anim.rig.Bone;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Move;
import dev.kumite.fight.Rules;
import dev.kumite.fight.Status;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.HitKind;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.input.Directions;
import dev.kumite.view.Showcase;
import dev.kumite.view.internal.look.Limb;
import dev.kumite.view.internal.look.ModelLook;
import dev.kumite.view.look.Bearing;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** How the bundled fighters move, in their own looks and in the default one. */
class PosingTest {
    private static final Rules RULES = LIBRARY.defaultRules();
    private static final List<Bone> FEET = List.of(Bone.FOOT_L, Bone.FOOT_R);
    private static final int FAR_CM = 420;

    static List<String> fighters() {
        return LIBRARY.fighters();
    }

    static Stream<Arguments> looks() {
        return fighters().stream().flatMap(name -> Stream.of(Arguments.of(name, true), Arguments.of(name, false)));
    }

    private static Studio studio(String name, boolean ownLook) {
        Fighter fighter = Studio.unbound(name, RULES);
        return new Studio(
                        ownLook ? fighter : Fighter.of(fighter.definition().without(FighterDef.LOOK), RULES),
                        LIBRARY.fighter(name.equals("bram") ? "ren" : "bram", RULES))
                .withoutCloth();
    }

    @ParameterizedTest
    @MethodSource("looks")
    void everyStrikeIsInsideItsHitBoxOnItsFirstActiveTick(String name, boolean ownLook) {
        Studio studio = studio(name, ownLook);
        List<Move> strikes = studio.body.fighter().moves().stream()
                .filter(move ->
                        move.hits().stream().anyMatch(hit -> !hit.boxes().isEmpty()))
                .toList();
        var misses = new ArrayList<String>();
        for (Move move : strikes) {
            for (int apartCm : new int[] {FAR_CM, 150, 80}) {
                studio.playToContact(move, apartCm);
                // A throw that catches, or a super that hits, has become its second half.
                assertThat(studio.body.move() == move || apartCm < FAR_CM)
                        .as(move.name())
                        .isTrue();
                if (studio.body.move() == move) {
                    float outside = studio.outsideBoxCm(studio.limb().bone());
                    if (outside > 0) {
                        misses.add(move + " by " + outside + " cm");
                    }
                }
            }
        }

        assertThat(strikes).hasSizeGreaterThan(20);
        assertThat(misses).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("fighters")
    void aKickIsMadeWithALegAndAPunchIsNot(String name) {
        Studio studio = studio(name, true);
        for (Move move : studio.body.fighter().moves()) {
            if (move.tags().contains("normal")) {
                var take = studio.look().acting().of(studio.body.fighter(), move);
                Limb limb = take.limbAt(take.during(move, move.startup()));

                assertThat(limb.name().matches(".*(FOOT|FEET|KNEE)"))
                        .as(move.name())
                        .isEqualTo(move.definition().get(MoveDef.INPUT).endsWith("K"));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("fighters")
    void noTwoAttacksOfAFighterShareAClip(String name) {
        Fighter fighter = LIBRARY.fighter(name, RULES);
        var acting = ((ModelLook) Studio.LOOKS.of(fighter, false)).acting();

        var families = fighter.moves().stream()
                .filter(move -> move.startup() > 0
                        && !move.answersTo("throw")
                        && !move.definition().get(MoveDef.FOLLOW_UP))
                .filter(move -> move.hits().stream().noneMatch(hit -> hit.kind() == HitKind.THROW))
                .collect(groupingBy(move -> acting.of(fighter, move), mapping(Move::family, toSet())));

        assertThat(families.values())
                .hasSizeGreaterThan(18)
                .allSatisfy(sharing -> assertThat(sharing).hasSize(1));
    }

    @ParameterizedTest
    @CsvSource({"versus, asha, oso", "versus, oso, ren", "ring, ren, bram", "versus, bram, asha"})
    void inAFightNoJointGoesThroughTheFloor(String mode, String first, String second) {
        Rules rules = LIBRARY.rules(mode);
        var studio = new Studio(LIBRARY.fighter(first, rules), LIBRARY.fighter(second, rules)).withoutCloth();
        var random = new SplittableRandom(11);
        var sunk = new TreeSet<String>();
        var seen = new HashSet<Status>();
        for (int tick = 0; tick < 4000; tick++) {
            if (tick % 200 == 0) {
                studio.rest(90);
            }
            Studio.mash(random, studio.inputs);
            studio.step();
            seen.add(studio.body.status());
            for (Bone bone : Bone.values()) {
                if (studio.find(bone).y < -1) {
                    sunk.add(bone + " in " + studio.body.status() + " " + studio.body.move());
                }
            }
        }

        assertThat(seen).contains(Status.HITSTUN, Status.KNOCKDOWN, Status.WAKE_UP);
        assertThat(sunk).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("looks")
    void inNoMoveDoesAPlantedFootSlideOrAJointSink(String name, boolean ownLook) {
        Studio studio = studio(name, ownLook);
        var feet = new Feet(studio);
        for (Move move : studio.body.fighter().moves()) {
            if (move.command().isPresent()) {
                assertThat(studio.begin(move, FAR_CM)).as(move.name()).isTrue();
                for (int tick = 0; tick < move.duration() + 40; tick++) {
                    feet.step(move.name());
                }
            }
        }

        assertThat(feet.planted).isGreaterThan(2000);
        assertThat(feet.faults).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "asha, versus, 6",
        "bram, versus, 4",
        "oso, versus, 6",
        "ren, versus, 4",
        "asha, street, 9",
        "oso, street, 2"
    })
    void aWalkAlwaysHasAFootStillOnTheFloor(String name, String mode, int direction) {
        Rules rules = LIBRARY.rules(mode);
        var studio = new Studio(LIBRARY.fighter(name, rules), LIBRARY.fighter("bram", rules));
        studio.rest(FAR_CM - 100);
        var feet = new Feet(studio);
        studio.inputs[0] = (direction % 3 == 0 ? Directions.RIGHT : direction % 3 == 1 ? Directions.LEFT : 0)
                | (direction > 6 ? Directions.UP : direction < 4 ? Directions.DOWN : 0);
        IntStream.range(0, 6).forEach(tick -> studio.step());

        IntStream.range(0, 26).forEach(tick -> feet.step("walk"));

        assertThat(studio.body.status()).isEqualTo(Status.WALK);
        assertThat(feet.faults).isEmpty();
        assertThat(feet.planted)
                .as("one foot or the other, but for ticks on which they change")
                .isBetween(22, 32);
    }

    @Test
    void eachFighterStandsWalksAndWinsInItsOwnWay() {
        for (Bearing bearing : List.of(Bearing.STAND, Bearing.WALK, Bearing.WIN)) {
            for (String name : fighters()) {
                assertThat(Studio.furthestCm(pose(name, true, bearing), pose(name, false, bearing)))
                        .as(name + " " + bearing)
                        .isGreaterThan(8);
            }
        }
    }

    private static List<Vector3f> pose(String name, boolean ownPoses, Bearing bearing) {
        Fighter fighter = LIBRARY.fighter(name, RULES);
        if (!ownPoses) {
            var costume = Map.of("costume", fighter.look().get("costume"));
            fighter = Fighter.of(fighter.definition().with(FighterDef.LOOK, costume), RULES);
        }
        return Studio.joints(new Showcase(Studio.LOOKS.of(fighter, false), 175).show(bearing, 1, new Matrix4x3f()));
    }

    @Test
    void aReactionShowsWhereAndHowHardAHitLanded() {
        float jab = headThrownBackCm("jab");

        assertThat(jab).isGreaterThan(5);
        assertThat(headThrownBackCm("fierce")).isGreaterThan(jab + 5);
        assertThat(headThrownBackCm("side-kick"))
                .as("a blow to the body folds it")
                .isNegative();
    }

    private static float headThrownBackCm(String move) {
        Studio studio = studio("asha", true);
        studio.begin(studio.body.fighter().move(move).orElseThrow(), 80);
        float before = headAheadOfHipsCm(studio);
        while (studio.match.bodies().get(1).status() != Status.HITSTUN) {
            studio.step();
        }
        IntStream.range(0, 4).forEach(tick -> studio.step());
        return before - headAheadOfHipsCm(studio);
    }

    private static float headAheadOfHipsCm(Studio studio) {
        return studio.view.find(1, Bone.PELVIS, new Vector3f()).x - studio.view.find(1, Bone.HEAD, new Vector3f()).x;
    }

    @Test
    void theRulesetsMovesHaveClips() {
        for (String mode : LIBRARY.rulesets()) {
            Fighter fighter = LIBRARY.fighter("asha", LIBRARY.rules(mode));
            var acting = ((ModelLook) Studio.LOOKS.of(fighter, false)).acting();

            assertThat(fighter.moves())
                    .filteredOn(move -> acting.of(fighter, move) == null)
                    .allMatch(move -> move.name().startsWith("double-jump"), "shown by the jump itself");
        }
    }

    /** Watches the first fighter's feet from tick to tick. */
    private static final class Feet {
        private static final float PLANTED_CM = 0.2f;
        private static final float SLIDE_CM = 0.75f;

        final List<String> faults = new ArrayList<>();
        int planted;
        private final Studio studio;
        private final float ankleCm;

        Feet(Studio studio) {
            this.studio = studio;
            ankleCm = studio.find(Bone.FOOT_L).y;
        }

        void step(String doing) {
            List<Vector3f> before = FEET.stream().map(studio::find).toList();
            boolean grounded = studio.body.isGrounded();
            studio.step();
            String when = doing + " at " + studio.body.status() + " " + studio.body.moveTick() + ": ";
            for (int i = 0; i < FEET.size(); i++) {
                Vector3f now = studio.find(FEET.get(i));
                if (grounded && Math.max(now.y, before.get(i).y) < ankleCm + PLANTED_CM) {
                    planted++;
                    note(
                            now.distance(before.get(i)) > SLIDE_CM,
                            when + FEET.get(i) + " slid " + now.distance(before.get(i)));
                }
                note(now.y < ankleCm - PLANTED_CM, when + FEET.get(i) + " sank to " + now.y);
            }
            for (Bone bone : Bone.values()) {
                note(studio.find(bone).y < -1, when + bone + " sank to " + studio.find(bone).y);
            }
        }

        private void note(boolean wrong, String fault) {
            if (wrong) {
                faults.add(fault);
            }
        }
    }
}
