package dev.kumite.assets.look;

import static dev.kumite.assets.look.Studio.LIBRARY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.core.Fixed;
import dev.kumite.core.problem.Problems;
import dev.kumite.fight.Body;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Move;
import dev.kumite.fight.Status;
import dev.kumite.input.Directions;
import dev.kumite.view.MatchView;
import dev.kumite.view.PlacedSprite;
import dev.kumite.view.Shown;
import dev.kumite.view.internal.look.ModelLook;
import dev.kumite.view.picture.MovePainter;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each frame is one pixel, whose blue part is its place in {@link #FRAMES}, so that a test can tell which is shown. */
class SpriteFighterTest {
    private static final List<String> FRAMES =
            List.of(("stand breathe crouch walk walk-back jump descend land hit-high "
                            + "hit-air fall down get-up held block-high block-low turn crouch-down grab ball wind-up contact recover")
                    .split(" ", -1));
    private static final String FIGHTER = """
            kumite: 1
            name: Dot
            extends: human
            look: {sprites: dot.sprites}
            moves:
              jab:
                input: 5LP
                startup: 4
                active: 2
                recovery: 3
                hit: {damage: 100, hitstop: 8, box: {x: 20, y: 130, width: 80, height: 30}}
              cast:
                input: 5HP
                duration: 6
                look: {animation: jab, skip: 2, animation.4: jab, skip.4: 1}
                timeline: [{at: 2, spawn: ball}]
            entities:
              ball: {duration: 60, velocity: {x: 5}}
            """;

    @TempDir
    Path folder;

    private Fighter dot;

    @BeforeEach
    void drawAFighter() throws IOException {
        var sheet = new BufferedImage(FRAMES.size(), 1, BufferedImage.TYPE_INT_ARGB);
        FRAMES.forEach(name -> sheet.setRGB(FRAMES.indexOf(name), 0, 0xffff0000 + FRAMES.indexOf(name)));
        ImageIO.write(sheet, "png", folder.resolve("dot.png").toFile());
        Files.writeString(folder.resolve("dot.sprites"), """
                version: 1
                scale: 10
                sheets: {all: {file: dot.png, frames: {%s}}}
                animations:
                  stand: {loop: 1, frames: [stand, breathe]}
                  jab:
                    frames:
                      - {frame: wind-up, ticks: 3}
                      - {frame: contact, ticks: 2, ahead: 2, up: 13, scaleX: 8, scaleY: 3}
                      - recover
                %s""".formatted(
                        FRAMES.stream()
                                .map(name -> name + ": {x: " + FRAMES.indexOf(name) + ", width: 1, height: 1}")
                                .collect(Collectors.joining(", ")),
                        FRAMES.subList(2, FRAMES.indexOf("wind-up")).stream()
                                .map(name -> "  " + name + ": {frames: [" + name + "]}\n")
                                .collect(Collectors.joining())));
        dot = load(FIGHTER, "versus");
    }

    private Fighter load(String text, String mode) throws IOException {
        return LIBRARY.fighter(
                Files.writeString(folder.resolve("dot.yaml"), text).toString(), LIBRARY.rules(mode));
    }

    private Fighter bram() {
        return LIBRARY.fighter("bram", dot.rules());
    }

    private static Move move(Studio studio, String name) {
        return studio.body.fighter().move(name).orElseThrow();
    }

    private static String frame(Shown shown) {
        return FRAMES.get(((PlacedSprite) shown).sprite().argb(0, 0) & 0xff);
    }

    /** Returns a body's frame now, and after each of some steps. */
    private static List<String> film(Studio studio, int body, int steps) {
        List<String> frames = new ArrayList<>(List.of(frame(studio.view.figure(body))));
        for (int i = 0; i < steps; i++) {
            studio.step();
            frames.add(frame(studio.view.figure(body)));
        }
        return frames;
    }

    @Test
    void aMovePlaysTickForTickAndAHintCutsIntoIt() {
        var studio = new Studio(dot, bram());

        studio.begin(move(studio, "jab"), 400);
        assertThat(String.join(" ", film(studio, 0, 9)))
                .isEqualTo("wind-up wind-up wind-up contact contact recover recover recover stand stand");

        studio.begin(move(studio, "cast"), 400);
        assertThat(String.join(" ", film(studio, 0, 5))).isEqualTo("wind-up contact contact wind-up wind-up contact");
    }

    @Test
    void aMoveWithNoAnimationBorrowsOneOfItsKindWhoseMiddleFrameLandsTheBlow() throws IOException {
        dot = load(FIGHTER.replace("  jab:", "  poke:").replace("startup: 4", "startup: 2"), "versus");
        var studio = new Studio(dot, bram());
        studio.begin(move(studio, "poke"), 400);

        assertThat(String.join(" ", film(studio, 0, 5))).isEqualTo("wind-up contact contact recover recover recover");
    }

    @Test
    void hitstopFreezesTheFrameAndTheAttackerIsInFront() {
        var studio = new Studio(dot, bram());
        studio.begin(move(studio, "jab"), 90);

        assertThat(film(studio, 0, 8).subList(3, 9)).containsOnly("contact");
        assertThat(studio.view.figures()).containsExactly(studio.view.figure(1), studio.view.figure(0));
        assertThat(film(studio, 0, 20)).filteredOn("contact"::equals).hasSize(5);
    }

    @Test
    void itGetsAboutInItsOwnAnimations() {
        var studio = new Studio(dot, bram());
        studio.rest(400);
        var seen = new ArrayList<String>(film(studio, 0, 8));
        for (long held : new long[] {Directions.RIGHT, Directions.LEFT, Directions.DOWN, Directions.UP}) {
            studio.inputs[0] = held;
            seen.addAll(film(studio, 0, 8));
        }
        studio.inputs[0] = 0;
        seen.addAll(film(studio, 0, 50));
        studio.match.bodies().get(1).moveTo(studio.body.x() - Fixed.of(150), 0);
        seen.addAll(film(studio, 0, 8));

        assertThat(seen)
                .containsSubsequence(
                        "stand breathe stand walk walk-back crouch-down crouch jump descend land turn stand"
                                .split(" ", -1));
        assertThat(studio.view.figure(0).toStage().m00()).isEqualTo(-1);
    }

    @Test
    void itBlocksHighAndLow() {
        for (long down : new long[] {0, Directions.DOWN}) {
            var studio = new Studio(bram(), dot);
            studio.begin(move(studio, "crouching-jab"), 70);
            studio.inputs[1] = Directions.RIGHT | down;

            assertThat(film(studio, 1, 12)).contains(down == 0 ? "block-high" : "block-low");
        }
    }

    @Test
    void itThrowsAModelAndIsThrownByOne() {
        var throwing = new Studio(dot, bram());
        throwing.playToContact(move(throwing, "throw"), 70);
        assertThat(film(throwing, 0, 10)).containsOnly("grab");
        assertThat(throwing.match.bodies().get(1).status()).isEqualTo(Status.THROWN);

        var thrown = new Studio(bram(), dot);
        thrown.begin(move(thrown, "throw"), 70);
        assertThat(film(thrown, 1, 200)).containsSubsequence("held", "hit-air", "fall", "down", "get-up", "stand");
    }

    @Test
    void anEntityShowsItsAnimationInPlaceOfAGlow() {
        var studio = new Studio(dot, bram());
        studio.begin(move(studio, "cast"), 600);
        film(studio, 0, 10);

        Shown ball = studio.view.figures().get(2);
        assertThat(frame(ball)).isEqualTo("ball");
        assertThat(ball.toStage().m30()).isEqualTo(studio.body.entities().get(0).x() / (float) Fixed.ONE);
        assertThat(studio.view.glows().size()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"versus", "ring"})
    void aSeekShowsWhatPlayShowedAndItFacesTheCamera(String mode) throws IOException {
        dot = load(FIGHTER, mode);
        var studio = new Studio(dot, bram());
        var sought = new MatchView(studio.match, Studio.LOOKS);
        var random = new SplittableRandom(3);
        var seen = new HashSet<String>();
        for (int tick = 0; tick < 1500; tick++) {
            Studio.mash(random, studio.inputs);
            studio.step();
            String played = frame(studio.view.figure(0));
            if (tick % 5 == 0 && !played.equals("turn") && !played.equals("crouch-down")) {
                sought.reset();
                assertThat(frame(sought.figure(0))).isEqualTo(played);
                seen.add(played);
            }
            Vector3f ahead = studio.view.figure(0).toStage().getColumn(0, new Vector3f());
            assertThat(Math.abs(ahead.dot(studio.view.camera().side()))).isGreaterThan(0.999f);
        }
        assertThat(seen).hasSizeGreaterThan(8);
    }

    @Test
    void aFrameAllocatesNothing() {
        var studio = new Studio(dot, dot);
        List<Integer> firstTime = RollbackPosingTest.allocatingTicks(studio);

        assertThat(RollbackPosingTest.allocatingTicks(studio))
                .filteredOn(firstTime::contains)
                .isEmpty();
    }

    @Test
    void aPictureHasTheSpriteExactlyInItsHitBox() {
        var studio = new Studio(dot, bram());
        studio.playToContact(move(studio, "jab"), 400);
        var painter = new MovePainter(studio.match, dot, Studio.LOOKS, 300, 300);
        List<Body> alone = List.of(studio.body);
        Rectangle box =
                bounds(painter.paint(alone), rgb -> rgb == 0xff3030 || (rgb >> 16 > 0xd8 && (rgb & 0xff) < 0x90));
        painter.showBoxes(false);
        Rectangle sprite = bounds(painter.paint(alone), rgb -> rgb == 0xff0000 + FRAMES.indexOf("contact"));

        assertThat(sprite.width).isGreaterThan(80);
        assertThat(box.contains(sprite)).isTrue();
        sprite.grow(3, 3);
        assertThat(sprite.contains(box)).as("%s round %s", sprite, box).isTrue();
    }

    private static Rectangle bounds(BufferedImage picture, IntPredicate wanted) {
        var bounds = new Rectangle(0, 0, -1, -1);
        for (int y = 0; y < picture.getHeight(); y++) {
            for (int x = 0; x < picture.getWidth(); x++) {
                if (wanted.test(picture.getRGB(x, y) & 0xffffff)) {
                    bounds.add(x, y);
                }
            }
        }
        return bounds;
    }

    @Test
    void hintsThatCannotBeFollowedAreReportedWithTheirLines() throws IOException {
        var problems = new Problems();
        String hints = "{animation: jib, skip: some, animation.x: jab}";
        Studio.LOOKS.check(load(FIGHTER.replaceFirst("\\{animation: .*", hints), "versus"), problems);

        assertThat(problems.list()).map(String::valueOf).hasSize(3).allMatch(line -> line.contains("dot.yaml:15:"));
    }

    @Test
    void brokenSpritesGiveWayToThePlainBody() throws IOException {
        var warnings = new ArrayList<Object>();
        var looks = new LookFiles(getClass().getClassLoader(), warnings::add);

        assertThat(looks.of(load(FIGHTER.replace("dot.sprites", "dot.sprites, palette: gold"), "versus"), false))
                .isInstanceOf(ModelLook.class);
        assertThat(warnings).singleElement().asString().contains("dot.yaml:4:", "gold");
    }
}
