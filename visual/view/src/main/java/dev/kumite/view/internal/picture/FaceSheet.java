package dev.kumite.view.internal.picture;

import dev.kumite.anim.Pose;
import dev.kumite.anim.face.Emotion;
import dev.kumite.anim.face.FaceMixer;
import dev.kumite.anim.face.Moods;
import dev.kumite.anim.face.Viseme;
import dev.kumite.anim.rig.Bone;
import dev.kumite.anim.rig.Rig;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.fight.spec.Key;
import dev.kumite.view.PosedModel;
import dev.kumite.view.internal.colour.Colours;
import dev.kumite.view.internal.look.ModelLook;
import dev.kumite.view.picture.Painter;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;

/** Close-ups of a face in each emotion and viseme, as the game would mix them. Any thread may paint one. */
public final class FaceSheet {
    private static final int COLUMNS = 6;
    private static final int PANEL_PIXELS = 300;
    private static final float CAPTION_PIXELS = 16;
    private static final int STRIP_PIXELS = 28;
    private static final int ROW_PIXELS = STRIP_PIXELS + PANEL_PIXELS;
    private static final int BACKGROUND = 0xc9d1dc;

    /** Every head is scaled to this size, which is what the outlines are made for. */
    private static final float HEAD_CM = 24;

    /** How high the head's joint is put, so that no shadow on the floor is in view. */
    private static final float ALOFT_CM = 400;

    /** Looks at the face, from a little to its left. */
    private static final Matrix4fc CAMERA = new Matrix4f()
            .perspective(0.235f, 1, 40, 400)
            .translate(0, -0.3f * HEAD_CM, -150)
            .rotateY(-0.3f)
            .translate(0, -ALOFT_CM, -0.25f * HEAD_CM);

    private FaceSheet() {}

    /**
     * Returns a new picture of 24 panels: the emotions, a blink, two mixes, and the visemes.
     *
     * @throws ProblemException if the model has no morph target that a face is worked by
     */
    public static BufferedImage paint(ModelLook look) {
        var mixer = new FaceMixer(look.model().skeleton(), Moods.NONE);
        if (!mixer.isBound()) {
            throw new ProblemException("this model has no face to show: none of its morph targets is named as a viseme,"
                    + " an emotion, a blink or one of ARKit's shapes");
        }
        var figure = new PosedModel(look.model());
        Rig rig = look.acting().rig();
        Vector3f neck = figure.joints().position(rig.joint(Bone.HEAD), new Vector3f());
        Matrix4x3f place = new Matrix4x3f()
                .translate(0, ALOFT_CM, 0)
                .scale(HEAD_CM / (look.headShare() * look.height()))
                .rotate(rig.toStandard())
                .translate(neck.negate());
        Map<String, Consumer<FaceMixer>> panels = panels();
        int rows = (panels.size() + COLUMNS - 1) / COLUMNS;
        var sheet = new BufferedImage(COLUMNS * PANEL_PIXELS, rows * ROW_PIXELS, BufferedImage.TYPE_INT_RGB);
        var painter = new Painter(PANEL_PIXELS, PANEL_PIXELS);
        Pose pose = look.model().skeleton().newPose();
        int[] strip = new int[PANEL_PIXELS];
        Arrays.fill(strip, Colours.WHITE);
        int i = 0;
        for (var panel : panels.entrySet()) {
            panel.getValue().accept(mixer);
            mixer.write(pose);
            figure.show(pose, place, 0);
            BufferedImage cell =
                    sheet.getSubimage(i % COLUMNS * PANEL_PIXELS, i / COLUMNS * ROW_PIXELS, PANEL_PIXELS, ROW_PIXELS);
            cell.setRGB(0, 0, PANEL_PIXELS, STRIP_PIXELS, strip, 0, 0);
            cell.getRaster()
                    .setRect(
                            0,
                            STRIP_PIXELS,
                            painter.paint(List.of(figure), CAMERA, BACKGROUND).getRaster());
            Scoreboard.caption(panel.getKey(), CAPTION_PIXELS, cell);
            i++;
        }
        return sheet;
    }

    private static Map<String, Consumer<FaceMixer>> panels() {
        Map<String, Consumer<FaceMixer>> panels = new LinkedHashMap<>();
        for (Emotion emotion : Emotion.values()) {
            panels.put(emotion.morph(), mixer -> mixer.feel(emotion, 1));
        }
        panels.put("blink", mixer -> mixer.shutEyes(1));
        panels.put("anger + aa", mixer -> mixer.feel(Emotion.ANGER, 1).mouth(Viseme.AA, 1));
        panels.put("joy + oh", mixer -> mixer.feel(Emotion.JOY, 0.6f).mouth(Viseme.OH, 1));
        for (Viseme viseme : Viseme.values()) {
            panels.put(Key.spell(viseme), mixer -> mixer.mouth(viseme, 1));
        }
        return panels;
    }
}
