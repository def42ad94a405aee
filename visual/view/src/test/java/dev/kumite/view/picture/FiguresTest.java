package dev.kumite.view.picture;

import static dev.kumite.view.picture.PainterTest.pixels;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.anim.Pose;
import dev.kumite.anim.Skeleton;
import dev.kumite.anim.face.FaceMixer;
import dev.kumite.anim.model.Material;
import dev.kumite.anim.model.Mesh;
import dev.kumite.anim.model.Model;
import dev.kumite.anim.model.Skin;
import dev.kumite.view.Lighting;
import dev.kumite.view.PosedModel;
import dev.kumite.view.internal.body.Costume;
import dev.kumite.view.internal.colour.Colours;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Matrix4x3f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class FiguresTest {
    private static final int SIDE = 120;
    private static final int BACKGROUND = 0x00ff00;
    private static final Model FIGHTER = Costume.plain(Map.of()).model(0);

    private static Matrix4f camera(float height, float distance) {
        return new Matrix4f().perspective(0.5f, 1, 10, 1000).lookAt(0, height, distance, 0, height, 0, 0, 1, 0);
    }

    private static BufferedImage paint(Model model, Pose pose, float mirror, Matrix4f camera) {
        var figure = new PosedModel(model);
        figure.show(pose, new Matrix4x3f().scale(100 * mirror, 100, 100), 0);
        return new Painter(SIDE, SIDE).paint(List.of(figure), camera, BACKGROUND);
    }

    private static long count(BufferedImage picture, int colour) {
        return IntStream.of(pixels(picture))
                .filter(pixel -> (pixel & Colours.WHITE) == colour)
                .count();
    }

    private static long whites(BufferedImage picture) {
        return IntStream.of(pixels(picture))
                .filter(pixel -> Colours.blue(pixel) > 0.8f)
                .count();
    }

    /** A square metre that stands on the floor and faces along z. */
    private static BufferedImage card(Material material, float mirror, Matrix4f camera) {
        Skeleton.Builder skeleton = Skeleton.builder();
        skeleton.add("root", Skeleton.NONE, new Vector3f());
        float[] corners = {-0.5f, 0, 0, 0.5f, 0, 0, 0.5f, 1, 0, -0.5f, 1, 0};
        Mesh mesh = Mesh.builder("detail", Skin.rigid(0), corners, new int[] {0, 1, 2, 0, 2, 3})
                .with(Mesh.Attribute.UV, new float[] {0, 1, 1, 1, 1, 0, 0, 0})
                .material(material)
                .build();
        var model = new Model(skeleton.build(), List.of(mesh), Map.of());
        return paint(model, model.skeleton().newPose(), mirror, camera);
    }

    @Test
    void aTextureLiesWithItsOriginAtTheTopLeftAndIsCutWhereItIsClear() {
        var texture = new BufferedImage(2, 2, BufferedImage.TYPE_INT_ARGB);
        texture.setRGB(0, 0, 2, 2, new int[] {0xffff0000, 0xff0000ff, 0x00ffffff, 0xff0000ff}, 0, 2);

        BufferedImage picture = card(Material.PLAIN.withTexture(texture).withAlphaCutoff(0.5f), 1, camera(50, 250));

        assertThat(picture.getRGB(40, 40) & 0xc0ffff).isEqualTo(0xc00000);
        assertThat(picture.getRGB(80, 40) & 0xffffc0).isEqualTo(0x0000c0);
        assertThat(picture.getRGB(40, 80) & Colours.WHITE).isEqualTo(BACKGROUND);
    }

    @Test
    void frontsShowThroughAnyMirrorAndBacksOnlyIfTheMaterialSaysSo() {
        Matrix4f mirrored = camera(50, 250).scaleLocal(-1, 1, 1);
        long whole = whites(card(Material.PLAIN, 1, camera(50, 250)));

        assertThat(whole).isGreaterThan(SIDE * SIDE / 2);
        assertThat(whites(card(Material.PLAIN, -1, camera(50, 250)))).isEqualTo(whole);
        assertThat(whites(card(Material.PLAIN, 1, mirrored))).isEqualTo(whole);
        assertThat(whites(card(Material.PLAIN, -1, mirrored))).isEqualTo(whole);
        assertThat(whites(card(Material.PLAIN, 1, camera(50, -250)))).isZero();
        assertThat(whites(card(Material.PLAIN.withBothSides(), 1, camera(50, -250))))
                .isEqualTo(whole);
    }

    @Test
    void aFighterHasAnOutlineAndAShadow() {
        Pose rest = FIGHTER.skeleton().newPose();

        assertThat(count(paint(FIGHTER, rest, 1, camera(170, 100)), Colours.INK))
                .isGreaterThan(50);
        assertThat(count(paint(FIGHTER, rest, 1, camera(90, 450)), new Cel(Lighting.STUDIO).shadowed(BACKGROUND)))
                .isGreaterThan(10);
    }

    @Test
    void jointsAndMorphsMoveWhatIsDrawn() {
        Pose pose = FIGHTER.skeleton().newPose();
        Matrix4f eyes = camera(168.5f, 50);
        long open = whites(paint(FIGHTER, pose, 1, eyes).getSubimage(0, 45, SIDE, 30));
        int[] armsOut = pixels(paint(FIGHTER, pose, 1, camera(90, 450)).getSubimage(85, 20, 20, 20));

        pose.setMorph(FaceMixer.MORPHS.indexOf("blink"), 1);
        pose.setRotation(FIGHTER.skeleton().joint("upperarm_l"), new Quaternionf().rotateZ(-1.5f));

        assertThat(open).isPositive();
        assertThat(whites(paint(FIGHTER, pose, 1, eyes).getSubimage(0, 45, SIDE, 30)))
                .isZero();
        assertThat(IntStream.of(armsOut).distinct()).hasSizeGreaterThan(1);
        assertThat(pixels(paint(FIGHTER, pose, 1, camera(90, 450)).getSubimage(85, 20, 20, 20)))
                .containsOnly(0xff000000 | BACKGROUND);
    }
}
