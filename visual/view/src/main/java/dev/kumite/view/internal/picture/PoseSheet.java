package dev.kumite.view.internal.picture;

import dev.kumite.anim.Animation;
import dev.kumite.anim.Pose;
import dev.kumite.anim.model.Mesh;
import dev.kumite.anim.model.Model;
import dev.kumite.view.PosedModel;
import dev.kumite.view.picture.Painter;
import java.awt.image.BufferedImage;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;

/** Pictures of a model of any size at moments of an animation, in rows, each centred and all at one scale. */
public final class PoseSheet {
    /** The most poses on a sheet. */
    public static final int MAX_POSES = 36;

    private static final int COLUMNS = 6;
    private static final int PANEL_PIXELS = 360;
    private static final int BACKGROUND = 0xc9d1dc;

    /** Models are scaled to about a fighter's size, which is what the outlines are made for. */
    private static final float DIAGONAL_CENTIMETRES = 220;

    private static final float EYE_CENTIMETRES = 520;
    private static final float FIELD_OF_VIEW_RADIANS = 0.44f;

    /** From the front, a little to the model's left and above. */
    private static final Matrix4fc CAMERA = new Matrix4f()
            .perspective(FIELD_OF_VIEW_RADIANS, 1, EYE_CENTIMETRES / 4, EYE_CENTIMETRES * 2)
            .translate(0, 0, -EYE_CENTIMETRES)
            .rotateX(0.2f)
            .rotateY(-0.5f);

    /** A pose, and the corners of the box round it. */
    private record Shot(Pose pose, Vector3f least, Vector3f most) {}

    private PoseSheet() {}

    /** Paints from 1 to {@link #MAX_POSES} moments, given in seconds. A model with no meshes shows its bones. */
    public static BufferedImage paint(Model model, Animation animation, List<Double> seconds) {
        if (seconds.isEmpty() || seconds.size() > MAX_POSES) {
            throw new IllegalArgumentException("a sheet has from 1 to " + MAX_POSES + " poses");
        }
        var figure = new PosedModel(model.meshes().isEmpty() ? Bones.of(model.skeleton()) : model);
        List<Shot> shots = seconds.stream()
                .map(moment -> shot(figure, animation, moment.floatValue()))
                .toList();
        float diagonal =
                shots.stream().map(shot -> shot.most.distance(shot.least)).reduce(0f, Math::max);
        float scale = diagonal > 0 ? DIAGONAL_CENTIMETRES / diagonal : 1;
        float floor = shots.stream().map(shot -> shot.least.y).reduce(Float.MAX_VALUE, Math::min);
        int columns = Math.min(COLUMNS, shots.size());
        int rows = (shots.size() + columns - 1) / columns;
        var sheet = new BufferedImage(columns * PANEL_PIXELS, rows * PANEL_PIXELS, BufferedImage.TYPE_INT_RGB);
        var painter = new Painter(PANEL_PIXELS, PANEL_PIXELS);
        for (int i = 0; i < rows * columns; i++) {
            BufferedImage panel = i < shots.size()
                    ? painter.paint(List.of(figure), frame(figure, shots.get(i), scale, floor), BACKGROUND)
                    : painter.paint(List.of(), CAMERA, BACKGROUND);
            sheet.getRaster().setRect(i % columns * PANEL_PIXELS, i / columns * PANEL_PIXELS, panel.getRaster());
        }
        return sheet;
    }

    private static Shot shot(PosedModel figure, Animation animation, float seconds) {
        var shot =
                new Shot(animation.skeleton().newPose(), new Vector3f(Float.MAX_VALUE), new Vector3f(-Float.MAX_VALUE));
        animation.sample(seconds, shot.pose);
        figure.show(shot.pose, new Matrix4x3f(), 0);
        for (Mesh mesh : figure.model().meshes()) {
            for (Vector3f position : new SkinnedMesh(mesh, figure).positions) {
                shot.least.min(position);
                shot.most.max(position);
            }
        }
        return shot;
    }

    /** Stands the figure over the origin, and returns a camera that looks at its middle. */
    private static Matrix4fc frame(PosedModel figure, Shot shot, float scale, float floor) {
        Vector3f middle = shot.least.lerp(shot.most, 0.5f, new Vector3f());
        figure.show(shot.pose, new Matrix4x3f().scale(scale).translate(-middle.x, -floor, -middle.z), 0);
        return CAMERA.translate(0, (floor - middle.y) * scale, 0, new Matrix4f());
    }
}
