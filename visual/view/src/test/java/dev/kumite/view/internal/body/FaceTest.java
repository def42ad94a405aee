package dev.kumite.view.internal.body;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.anim.Pose;
import dev.kumite.anim.face.Emotion;
import dev.kumite.anim.face.FaceMixer;
import dev.kumite.anim.face.Viseme;
import dev.kumite.anim.model.Model;
import dev.kumite.view.PosedModel;
import dev.kumite.view.picture.Painter;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Matrix4x3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Judges a face by pictures of it, so that what sinks into the skull counts as missing. */
class FaceTest {
    private static final int SIDE = 160;

    /** The row of pixels between the eyes and the tip of the nose. */
    private static final int CHEEKS = 76;

    private static final Model MODEL = Costume.of(Costume.SHAPE
                    .blank()
                    .with(Costume.VERSION, 1)
                    .with(Costume.COLOURS, Map.of("eyes", "00f", "skin", "c09050")))
            .model(0);
    private static final BufferedImage CALM = picture();

    private static boolean isIris(int rgb) {
        return blue(rgb) > red(rgb) + 100;
    }

    private static boolean isTeeth(int rgb) {
        return blue(rgb) > 170 && green(rgb) > 170;
    }

    private static boolean isThroat(int rgb) {
        return red(rgb) > 45 && red(rgb) < 90 && green(rgb) < 24;
    }

    private static boolean isTongue(int rgb) {
        return red(rgb) > green(rgb) + 90 && blue(rgb) > green(rgb) - 12;
    }

    private static int red(int rgb) {
        return rgb >> 16 & 0xff;
    }

    private static int green(int rgb) {
        return rgb >> 8 & 0xff;
    }

    private static int blue(int rgb) {
        return rgb & 0xff;
    }

    private static BufferedImage picture(String... morphs) {
        Pose pose = MODEL.skeleton().newPose();
        Stream.of(morphs).forEach(morph -> pose.setMorph(FaceMixer.MORPHS.indexOf(morph), 1));
        var figure = new PosedModel(MODEL);
        figure.show(pose, new Matrix4x3f().scale(100), 0);
        var camera = new Matrix4f().perspective(0.14f, 1, 50, 400).translate(0, -165, -200);
        return new Painter(SIDE, SIDE).paint(List.of(figure), camera, 0x008000);
    }

    private static long changed(BufferedImage one, BufferedImage other, int fromRow, int toRow) {
        return IntStream.range(fromRow * SIDE, toRow * SIDE)
                .filter(at -> one.getRGB(at % SIDE, at / SIDE) != other.getRGB(at % SIDE, at / SIDE))
                .count();
    }

    /** Returns the box round the pixels of a colour, which is empty if there are none. */
    private static Rectangle bounds(BufferedImage picture, int fromRow, IntPredicate colour) {
        return IntStream.range(fromRow * SIDE, SIDE * SIDE)
                .filter(at -> colour.test(picture.getRGB(at % SIDE, at / SIDE)))
                .mapToObj(at -> new Rectangle(at % SIDE, at / SIDE, 1, 1))
                .reduce(Rectangle::union)
                .orElseGet(Rectangle::new);
    }

    private static Rectangle opening(String... morphs) {
        return bounds(picture(morphs), CHEEKS, rgb -> isTeeth(rgb) || isThroat(rgb) || isTongue(rgb));
    }

    @Test
    void noTwoMorphsLookAlike() {
        List<BufferedImage> pictures =
                FaceMixer.MORPHS.stream().map(FaceTest::picture).toList();

        for (int one = 0; one < pictures.size(); one++) {
            for (int other = 0; other < one; other++) {
                assertThat(changed(pictures.get(one), pictures.get(other), 0, SIDE))
                        .as(FaceMixer.MORPHS.get(one) + " and " + FaceMixer.MORPHS.get(other))
                        .isGreaterThan(80);
            }
        }
    }

    @ParameterizedTest
    @EnumSource(Viseme.class)
    void aVisemeMovesTheMouthAlone(Viseme viseme) {
        BufferedImage picture = picture(viseme.morph());

        assertThat(changed(CALM, picture, 0, CHEEKS)).isZero();
        assertThat(changed(CALM, picture, CHEEKS, SIDE) == 0).isEqualTo(viseme == Viseme.SIL);
    }

    @ParameterizedTest
    @EnumSource(Emotion.class)
    void anEmotionMovesTheEyesAndTheMouthAndCanShout(Emotion emotion) {
        BufferedImage picture = picture(emotion.morph());

        assertThat(changed(CALM, picture, 0, CHEEKS)).isGreaterThan(500);
        assertThat(changed(CALM, picture, CHEEKS, SIDE)).isGreaterThan(100);
        assertThat(bounds(picture, 0, FaceTest::isIris).isEmpty()).isEqualTo(emotion == Emotion.PAIN);
        assertThat(bounds(picture(emotion.morph(), Viseme.AA.morph()), CHEEKS, FaceTest::isThroat).height)
                .isGreaterThan(8);
    }

    @Test
    void aBlinkShutsTheEyesAlone() {
        assertThat(bounds(CALM, 0, FaceTest::isIris).isEmpty()).isFalse();
        assertThat(bounds(picture("blink"), 0, FaceTest::isIris).isEmpty()).isTrue();
        assertThat(changed(CALM, picture("blink"), CHEEKS, SIDE)).isZero();
    }

    @Test
    void mouthsHaveTheirShapes() {
        Rectangle ah = opening(Viseme.AA.morph());
        Rectangle ee = opening(Viseme.IH.morph());

        assertThat(ah.height).isGreaterThan(2 * ee.height);
        assertThat(ee.width).isGreaterThan(2 * opening(Viseme.OU.morph()).width);
        assertThat(bounds(picture(Viseme.PP.morph()), CHEEKS, FaceTest::isTeeth).isEmpty())
                .isTrue();
        assertThat(bounds(picture(Viseme.FF.morph()), CHEEKS, FaceTest::isTeeth).width)
                .isGreaterThan(15);
        assertThat(bounds(picture(Viseme.TH.morph()), CHEEKS, FaceTest::isTongue).width)
                .isGreaterThan(10);
    }
}
