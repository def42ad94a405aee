package dev.kumite.view.picture;

import dev.kumite.core.Fixed;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.fight.Body;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Match;
import dev.kumite.fight.contact.Box;
import dev.kumite.view.MatchView;
import dev.kumite.view.PlacedSprite;
import dev.kumite.view.PosedModel;
import dev.kumite.view.Shown;
import dev.kumite.view.internal.picture.Scoreboard;
import dev.kumite.view.internal.picture.SkinnedMesh;
import dev.kumite.view.look.Looks;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;

/**
 * Draws a move close up as a match has it now: from the side, with its boxes and with no stage. Every picture
 * allocates. Not thread-safe.
 */
public final class MovePainter {
    private static final int BACKGROUND = 0xc9d1dc;
    private static final float EYE_CM = 900;
    private static final float PITCH_RADIANS = 0.1f;

    /** The least that a picture takes in, as a share of the fighter's height. */
    private static final float LEAST_VIEW_SHARE = 1.4f;

    private static final float MARGIN_CM = 20;
    private static final float CAPTION_PIXELS = 14;

    private final MatchView view;
    private final Painter painter;
    private final float aspect;
    private boolean shaded;

    /**
     * Makes a painter of pictures of one size, in which everybody in the match wears one fighter's look.
     *
     * @throws ProblemException if a side is not from 1 to {@link Painter#MAX_SIDE}
     */
    public MovePainter(Match match, Fighter fighter, Looks looks, int width, int height) {
        painter = new Painter(width, height);
        painter.showBoxes(true);
        aspect = width / (float) height;
        view = new MatchView(match, (unused, twin) -> looks.of(fighter, twin));
    }

    /** Turns the boxes, which are on at first, on or off: hit in red, hurt in green and push in white. */
    public void showBoxes(boolean shown) {
        painter.showBoxes(shown);
    }

    /** Turns on or off a tint inside hit and hurt boxes, which keeps them plain in a small picture. It is off at first. */
    public void shadeBoxes(boolean on) {
        shaded = on;
    }

    /** Returns a new picture of some of the match's bodies. The first is the one that does the move. */
    public BufferedImage paint(List<Body> bodies) {
        view.reset();
        List<Shown> figures = view.figures(bodies);
        Matrix4fc camera = camera(bodies.get(0), bodies);
        BufferedImage picture = painter.paint(view, figures, camera, BACKGROUND);
        if (shaded) {
            BoxShades.paint(bodies, camera, picture);
        }
        return picture;
    }

    /** Returns the same picture with a caption, if the machine {@linkplain Painter#canWrite has a font}. */
    public BufferedImage paint(List<Body> bodies, String caption) {
        BufferedImage picture = paint(bodies);
        Scoreboard.caption(caption, CAPTION_PIXELS, picture);
        return picture;
    }

    /** Keeps one scale and the floor at one level, unless the figures and the hit boxes need more room. */
    private Matrix4fc camera(Body body, List<Body> bodies) {
        var low = new Vector3f(Float.MAX_VALUE, Math.max(0, body.y() / (float) Fixed.ONE), 0);
        var high = new Vector3f(-Float.MAX_VALUE);
        var point = new Vector3f();
        bodies.stream().flatMap(this::outline).forEach(vertex -> {
            low.min(vertex);
            high.max(vertex);
        });
        for (Box box : body.hitBoxes()) {
            low.min(point.set(body.x() + box.x(), body.y() + box.y(), 0).div(Fixed.ONE));
            high.max(point.add(box.width() / (float) Fixed.ONE, box.height() / (float) Fixed.ONE, 0));
        }
        float least = LEAST_VIEW_SHARE * body.fighter().height() / Fixed.ONE;
        float tall =
                Math.max(least, Math.max(high.y - low.y + 2 * MARGIN_CM, (high.x - low.x + 2 * MARGIN_CM) / aspect));
        return new Matrix4f()
                .perspective(2 * (float) Math.atan(tall / 2 / EYE_CM), aspect, EYE_CM / 4, EYE_CM * 2)
                .translate(0, 0, -EYE_CM)
                .rotateX(PITCH_RADIANS)
                .translate(-(low.x + high.x) / 2, MARGIN_CM - low.y - tall / 2, 0);
    }

    /** Returns points that take in all that is drawn of a body. */
    private Stream<Vector3f> outline(Body body) {
        Shown figure = view.figure(body.index());
        if (figure instanceof PosedModel posed) {
            return posed.model().meshes().stream().flatMap(mesh -> Stream.of(new SkinnedMesh(mesh, posed).positions));
        }
        Vector3f feet = figure.toStage().getTranslation(new Vector3f());
        return Stream.concat(Stream.of(feet), Stream.of(Sprites.corners((PlacedSprite) figure)));
    }
}
