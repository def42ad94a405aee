package dev.kumite.game.internal;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.kumite.anim.Pose;
import dev.kumite.anim.Skeleton;
import dev.kumite.anim.model.Material;
import dev.kumite.anim.model.Mesh;
import dev.kumite.anim.model.Mesh.Attribute;
import dev.kumite.anim.model.Model;
import dev.kumite.anim.model.Skin;
import dev.kumite.gdx.draw.DrawOptions;
import dev.kumite.gdx.draw.FigureRenderer;
import dev.kumite.view.PlacedSprite;
import dev.kumite.view.PosedModel;
import dev.kumite.view.Shown;
import dev.kumite.view.sprite.Blend;
import dev.kumite.view.sprite.Sprite;
import dev.kumite.view.sprite.SpriteFrame;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Map;
import org.joml.Matrix3x2f;
import org.joml.Matrix4f;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;

/** Draws a square in the left half of a blue viewport in several ways, and prints what colour each half then is. */
final class ModelSwatches implements Runnable {
    private static final int SIDE = 64;
    private static final int LAST_JOINT = 199;
    private static final Material RED = Material.PLAIN.withColour(0xffff0000);

    private final Skeleton skeleton = skeleton();
    private final Matrix4f camera = new Matrix4f().setOrtho(-10, 10, -10, 10, -50, 50);
    private final Matrix4x3f place = new Matrix4x3f();

    private static Skeleton skeleton() {
        Skeleton.Builder builder = Skeleton.builder();
        for (int joint = 0; joint <= LAST_JOINT; joint++) {
            builder.add("joint" + joint, joint - 1, new Vector3f());
        }
        builder.addMorph("slide", 0);
        return builder.build();
    }

    /** Its texture coordinates run from 0 at its left to 1 at the window's right. Its morph moves it there. */
    private PosedModel square(Material material, int width) {
        float right = width - 10;
        float[] joints = new float[4 * Mesh.INFLUENCES];
        for (int i = 0; i < joints.length; i += Mesh.INFLUENCES) {
            joints[i] = LAST_JOINT;
        }
        Mesh mesh = Mesh.builder(
                        "square",
                        Skin.atRest(skeleton),
                        new float[] {-10, -5, 0, right, -5, 0, right, 5, 0, -10, 5, 0},
                        new int[] {0, 1, 2, 0, 2, 3})
                .with(Attribute.JOINTS, joints)
                .with(Attribute.UV, new float[] {0, 0, 1, 0, 1, 1, 0, 1})
                .withMorph(0, new float[] {10, 0, 0, 10, 0, 0, 10, 0, 0, 10, 0, 0})
                .material(material)
                .build();
        return new PosedModel(new Model(skeleton, List.of(mesh), Map.of()));
    }

    private static PlacedSprite sprite(int argb, Blend blend, float flash) {
        var placed = new PlacedSprite();
        var frame = new SpriteFrame(new Sprite(2, 2, 2, 1, (x, y) -> argb), 1, new Matrix3x2f(), blend);
        placed.show(frame, 5, new Matrix4x3f(), flash);
        return placed;
    }

    @Override
    public void run() {
        Gdx.gl.glViewport(0, 0, SIDE, SIDE);
        var renderer = new FigureRenderer();
        PosedModel red = square(RED, 10);
        Pose pose = skeleton.newPose();
        print("plain", renderer, red);
        pose.setTranslation(LAST_JOINT - 1, new Vector3f(10, 0, 0));
        red.show(pose, place, 0);
        print("skinned", renderer, red);
        pose.reset().setMorph(0, 1);
        red.show(pose, place, 0);
        print("morphed", renderer, red);
        var twin = new PosedModel(red.model());
        twin.show(skeleton.newPose(), place, 0);
        print("one-of-two-morphed", renderer, red, twin);
        red.show(pose.reset(), new Matrix4x3f().scale(-1, 1, 1), 0);
        print("mirrored", renderer, red);
        red.show(pose, new Matrix4x3f().scale(-1, 1, -1), 0);
        renderer.setOptions(DrawOptions.DEFAULT.withLowQuality(true));
        print("back", renderer, red);
        red.show(pose, place, 1);
        print("flash", renderer, red);
        renderer.setOptions(DrawOptions.DEFAULT.withFlashes(false));
        print("no-flash", renderer, red);
        var image = new BufferedImage(2, 1, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, 2, 1, new int[] {0xff00ff00, 0x00ff0000}, 0, 2);
        print("textured", renderer, square(Material.PLAIN.withTexture(image), 20));
        print("cut", renderer, square(Material.PLAIN.withTexture(image).withAlphaCutoff(0.5f), 20));
        print("sprite", renderer, sprite(0xffff0000, Blend.SOLID, 0));
        print("added", renderer, sprite(0xffffff00, new Blend(1, 1, false), 0));
        print("subtracted", renderer, sprite(0xffffffff, new Blend(1, 1, true), 0));
        print("faint", renderer, sprite(0xffff0000, new Blend(0.3f, 0.7f, false), 0));
        print("sprite-no-flash", renderer, sprite(0xffff0000, Blend.SOLID, 1));
        renderer.setOptions(DrawOptions.DEFAULT);
        print("sprite-flash", renderer, sprite(0xffff0000, Blend.SOLID, 1));
        renderer.setOptions(DrawOptions.DEFAULT.withFlashes(false));
        camera.scaleLocal(-1, 1, 1);
        print("mirrored-camera", renderer, red);
        renderer.dispose();
        System.out.println("error " + Gdx.gl.glGetError());
    }

    private void print(String name, FigureRenderer renderer, Shown... models) {
        ScreenUtils.clear(0, 0, 1, 1);
        renderer.draw(List.of(models), camera);
        Pixmap pixels = Pixmap.createFromFrameBuffer(0, 0, SIDE, SIDE);
        System.out.println(name + " " + hue(pixels.getPixel(SIDE / 4, SIDE / 2)) + " "
                + hue(pixels.getPixel(SIDE * 3 / 4, SIDE / 2)));
        pixels.dispose();
    }

    private static String hue(int rgba) {
        return switch (rgba & 0x80808000) {
            case 0x80000000 -> "red";
            case 0x00800000 -> "green";
            case 0x00008000 -> "-";
            case 0x80808000 -> "white";
            case 0 -> "black";
            default -> Integer.toHexString(rgba);
        };
    }
}
