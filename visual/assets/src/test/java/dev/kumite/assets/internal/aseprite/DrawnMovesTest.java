package dev.kumite.assets.internal.aseprite;

import static dev.kumite.assets.internal.aseprite.Drawing.BODY;
import static dev.kumite.assets.internal.aseprite.Drawing.CROUCHED;
import static dev.kumite.assets.internal.aseprite.Drawing.FIST;
import static dev.kumite.assets.internal.aseprite.Drawing.FOOT;
import static dev.kumite.assets.internal.aseprite.Drawing.NOTHING;
import static dev.kumite.assets.internal.aseprite.Drawing.key;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.assets.internal.aseprite.Imported.Played;
import java.awt.Rectangle;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Plays what was drawn in the real simulation. */
class DrawnMovesTest {
    @TempDir
    Path folder;

    private Imported imported(Drawing drawing) {
        return Imported.of(drawing, folder);
    }

    @Test
    void aJabHitsWhenAndAsFarAsItWasDrawn() {
        Imported pip = imported(Drawing.standing().jab("jab").slice("hurt", key(0, BODY)));

        // The fist ends 16 pixels ahead of the body, which is 56 cm.
        assertThat(pip.play("5LP", "5", 55)).isEqualTo(new Played(List.of("jab 0", "hit 3"), 300));
        assertThat(pip.play("5LP", "5", 57).damage()).isZero();
        assertThat(pip.move("jab").duration()).isEqualTo(12);
        assertThat(pip.skipped()).isEmpty();
    }

    @Test
    void aKeyHoldsUntilAnEmptyOneOrOneOffTheCanvas() {
        Imported pip = imported(Drawing.standing()
                .frames(50, 50, 50, 50, 50, 100)
                .tag("5HP")
                .slice("Hitbox", key(3, FIST), key(5, NOTHING), key(6, FIST), key(7, new Rectangle(-20, 0, 9, 9))));

        assertThat(pip.generated("yaml"))
                .containsSubsequence("at: 4", "to: 9", "group: hit-1", "at: 13", "to: 15", "group: hit-2");
        assertThat(pip.play("5HP", "5", 0).events())
                .filteredOn(event -> event.startsWith("hit"))
                .hasSize(2);
    }

    @Test
    void aBoxThatMovesIsStillOneHit() {
        Imported pip = imported(Drawing.standing()
                .frames(50, 50, 50, 100)
                .tag("5HP")
                .slice("hit", key(3, FIST), key(4, FOOT), key(5, NOTHING)));

        assertThat(pip.play("5HP", "5", 0)).isEqualTo(new Played(List.of("5HP 0", "hit 3"), 900));
        assertThat(pip.play("5HP", "5", 75)).isEqualTo(new Played(List.of("5HP 0", "hit 6"), 900));
    }

    @Test
    void hurtSlicesAreThePosturesAndAMovesOwn() {
        Imported pip = imported(Drawing.standing()
                .frame(100, CROUCHED)
                .tag("crouch")
                .jab("jab")
                .frames(400)
                .tag("5MP")
                .frames(400)
                .tag("5HP")
                .slice("Hurt body", key(0, BODY))
                .slice("Hurt body @crouch", key(0, new Rectangle(22, 40, 16, 20)))
                .slice("hurt2 @5MP", key(0, FIST))
                .slice("hurt body @5HP", key(0, new Rectangle(22, 40, 16, 20))));

        assertThat(pip.play("5LP", "2*20", 0).damage()).as("ducked").isZero();
        assertThat(pip.play("5LP", "5HP", 0).damage()).as("ducked in a move").isZero();
        assertThat(pip.play("5LP", "5", 100).damage()).isZero();
        assertThat(pip.play("5LP", "5MP", 100).damage()).as("the arm is out").isPositive();
    }

    @Test
    void aStandingHurtSliceThatHoldsThroughACrouchIsPointedOut() {
        Imported pip = imported(
                Drawing.standing().frame(100, CROUCHED).tag("crouch").jab("2LP").slice("hurt", key(0, BODY)));

        assertThat(pip.play("5*5 2LP", "2*30", 0).damage()).isZero();
        assertThat(pip.notes())
                .filteredOn(note -> note.contains("still the standing ones"))
                .hasSize(2);
    }

    @Test
    void pushSlicesSizeThePostures() {
        Imported pip = imported(Drawing.standing()
                .frames(50)
                .frame(100, CROUCHED)
                .tag("crouch")
                .frames(100)
                .tag("jump")
                .slice(
                        "push",
                        key(0, new Rectangle(24, 12, 12, 48)),
                        key(3, CROUCHED),
                        key(4, new Rectangle(24, 20, 12, 30))));

        assertThat(pip.generated("yaml"))
                .contains(
                        "standing: {height: 168, width: 42}",
                        "crouching: {height: 105, width: 56}",
                        "airborne: {height: 140, bottom: 35, width: 42}");
        assertThat(pip.notes()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "2MK, '', 2MK",
        "cr.MK, '', 2MK",
        "crouchKick, '', 2MK",
        "Heavy Punch, '', 5HP",
        "jHK, '', 8*9 8HK",
        "air kick, '', 8*9 8MK",
        "236P, '', 2 3 6LP",
        "palm 214K, '', 2 1 4HK",
        "uppercut, '', 6 2 3LP",
        "jab, [4]6P, 4*60 6HP",
        "slash, qcf+K, 2 3 6LK",
    })
    void aTagGivesItsInput(String name, String data, String trace) {
        Imported pip = imported(Drawing.standing().jab(name, "data", data));

        assertThat(pip.play(trace, "5", 200).events())
                .singleElement()
                .asString()
                .startsWith(name);
        assertThat(pip.play("5LP 5*30 5MP 5*30 5LK", "5", 200).events()).isEmpty();
        assertThat(pip.notes()).noneMatch(note -> note.contains("free"));
    }

    @Test
    void whatIsAskedForComesFirstAndTheRestGetFreeButtons() {
        Imported pip = imported(Drawing.standing().jab("slash").jab("jab").jab("poke", "data", "LP"));

        assertThat(pip.play("5LP 5*19 5MP 5*19 5HP", "5", 200).events())
                .containsExactly("poke 0", "slash 20", "jab 40");
        assertThat(pip.notes())
                .contains(
                        "\"jab\": 5LP is already the input of \"poke\"",
                        "\"slash\": it was given the next free input, 5MP; to choose, type one as the tag's user data");
    }

    @Test
    void aCrouchingKickIsLowAndANormalCancelsIntoASpecial() {
        Imported pip = imported(Drawing.standing().jab("sweep").jab("236P"));

        assertThat(pip.play("2HK", "4*40", 0).damage()).isEqualTo(900);
        assertThat(pip.play("2HK", "1*40", 0).damage()).isZero();
        assertThat(pip.generated("yaml")).containsOnlyOnce("cancel: {into: [special]}");
    }

    @Test
    void aDrawnThrowIsStillAThrow() {
        Imported pip = imported(Drawing.standing().jab("throw"));

        assertThat(pip.play("5LP+LK", "1*60", 40).damage()).isEqualTo(1200);
        assertThat(pip.move("back-throw").startup()).isEqualTo(4);
    }

    @Test
    void artThatFacesLeftIsMirrored() {
        Drawing drawing =
                Drawing.standing().frames(50, 50).tag("jab").slice("hit @4", key(0, new Rectangle(6, 22, 16, 6)));

        Imported pip = Imported.of(SpriteImport.of(drawing.export(folder)).facesLeft(true), folder);

        assertThat(pip.generated("yaml")).contains("box: {x: 28, y: 112, width: 56, height: 21}");
        assertThat(pip.generated("sprites")).contains("{frame: f1, ticks: 6, flipX: true}");
    }

    @Test
    void allThatIsLeftOutIsReported() {
        Imported pip = imported(Drawing.standing()
                .jab("walk")
                .jab("jab", "data", "too slow?")
                .frames(50)
                .tag("jab")
                .frames(50)
                .tag("wave")
                .frames(30_000)
                .tag("5HK")
                .frames(50, 50)
                .slice("hat", key(0, FIST))
                .slice("hit @jbb", key(0, FIST))
                .slice("hit @jab:2-4", key(0, FIST))
                .slice("hurt @walk", key(0, FIST))
                .slice("push @jab", key(0, FIST)));

        assertThat(pip.skipped())
                .containsExactlyInAnyOrder(
                        "frames 12-13, which no tag covers",
                        "\"walk\": its hit slices, since the standard animation walk is no attack",
                        "\"walk\": its own hurt slices; outside its moves a fighter has its posture's boxes",
                        "\"jab\": its user data \"too slow?\", which is not an input with a button",
                        "\"jab\": its own push slices; a fighter always has its posture's push box",
                        "\"jab\": an earlier tag has that name",
                        "\"5HK\": it is an animation but no move: it lasts 1800 ticks, and the limit is 1200",
                        "the slice \"hat\": its name does not start with hit, hurt, push or origin",
                        "the slice \"hit @jbb\": unknown tag \"jbb\"; did you mean \"jab\"?",
                        "the slice \"hit @jab:2-4\": its frames must run upward, within 1-3");
        assertThat(pip.notes())
                .contains("\"wave\": it has no hit slice, input or standard name, so nothing plays it yet");
        assertThat(pip.report().skipped())
                .allMatch(problem -> problem.location().line() > 0);
    }

    @Test
    void aHitSliceThatWasNeverTurnedOffIsPointedOut() {
        Imported pip = imported(Drawing.standing()
                .frames(50, 50)
                .tag("jab")
                .frames(50)
                .tag("kick")
                .slice("hit", key(3, FIST)));

        assertThat(pip.notes())
                .filteredOn(note -> note.contains("still holds"))
                .singleElement()
                .asString()
                .startsWith("\"kick\"");
    }
}
