package dev.kumite.view.picture;

import dev.kumite.anim.model.Mesh;
import dev.kumite.core.Fixed;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.Body;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Move;
import dev.kumite.fight.contact.Box;
import dev.kumite.view.MatchView;
import dev.kumite.view.PosedModel;
import dev.kumite.view.look.Looks;
import java.awt.image.BufferedImage;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;

/**
 * Draws any tick of any of a fighter's moves, from the side and with its boxes. Each move is played in a real match, and
 * misses. The second half of a throw is shown with its victim. Not thread-safe.
 */
public final class MovePainter {
    private static final int BACKGROUND = 0xc9d1dc;
    private static final float EYE_CM = 900;
    private static final float PITCH_RADIANS = 0.1f;

    /** The least that a picture takes in, as a share of the fighter's height. */
    private static final float LEAST_VIEW_SHARE = 1.4f;

    private static final float MARGIN_CM = 20;

    private final Drill drill;
    private final MatchView view;
    private final Painter painter;
    private final float aspect;

    /**
     * Plays all the moves, for pictures of one size.
     *
     * @throws ProblemException if a side is not from 1 to {@link Painter#MAX_SIDE}
     */
    public MovePainter(Fighter fighter, Looks looks, int width, int height) {
        painter = new Painter(width, height);
        painter.showBoxes(true);
        aspect = width / (float) height;
        drill = new Drill(fighter);
        view = new MatchView(drill.match, (unused, twin) -> looks.of(fighter, twin));
    }

    /**
     * Returns the names of the moves that could be started. The second half of a throw with no script goes by the throw's
     * name and {@code -hold}.
     */
    public List<String> moves() {
        return List.copyOf(drill.runs.keySet());
    }

    /** Returns how many ticks a move lasted, without hitstop and super freeze. */
    public int ticks(String move) {
        return run(move).states().size();
    }

    /** Returns three ticks that sum a move up: its anticipation, its first active tick and its follow-through. */
    public List<Integer> keyTicks(String move) {
        Move played = run(move).move();
        int last = ticks(move);
        int contact = played.startup();
        if (contact == 0 || contact > last || run(move).holds()) {
            return List.of((last + 4) / 5, (last + 1) / 2, (3 * last + 3) / 4);
        }
        int release = Math.min(last, Math.max(contact, played.lastActive()));
        return List.of(Math.max(1, contact * 3 / 5), contact, release + (last - release + 2) / 3);
    }

    /** Turns the boxes, which are on at first, on or off: hit in red, hurt in green and push in white. */
    public void showBoxes(boolean shown) {
        painter.showBoxes(shown);
    }

    /**
     * Returns a new picture of a move on a tick, from 1 to {@link #ticks}.
     *
     * @throws ProblemException if there is no such move or tick
     */
    public BufferedImage paint(String move, int tick) {
        Drill.Run run = run(move);
        if (tick < 1 || tick > run.states().size()) {
            throw new ProblemException(
                    move + " has ticks from 1 to " + run.states().size() + ", not " + tick);
        }
        drill.match.state().copyFrom(run.states().get(tick - 1));
        view.reset();
        Body body = drill.match.players().get(0).body();
        List<PosedModel> figures = run.holds() ? view.figures() : List.of(view.figure(body.index()));
        return painter.paint(view, figures, camera(body, figures), BACKGROUND);
    }

    private Drill.Run run(String move) {
        Drill.Run run = drill.runs.get(move);
        if (run == null) {
            throw new ProblemException(Wording.unknown("move", move, moves()));
        }
        return run;
    }

    /** Keeps one scale and the floor at one level, unless the figures and the hit boxes need more room. */
    private Matrix4fc camera(Body body, List<PosedModel> figures) {
        var low = new Vector3f(Float.MAX_VALUE, Math.max(0, body.y() / (float) Fixed.ONE), 0);
        var high = new Vector3f(-Float.MAX_VALUE);
        var point = new Vector3f();
        for (PosedModel figure : figures) {
            for (Mesh mesh : figure.model().meshes()) {
                for (Vector3f vertex : new SkinnedMesh(mesh, figure).positions) {
                    low.min(vertex);
                    high.max(vertex);
                }
            }
        }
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
}
