package dev.kumite.game.internal;

import dev.kumite.game.internal.hall.Card;
import dev.kumite.game.internal.hall.Crowd;
import dev.kumite.game.internal.hall.Figure;
import dev.kumite.game.internal.hall.HallCamera;
import dev.kumite.gdx.internal.hud.Canvas;
import dev.kumite.gdx.internal.hud.Canvas.Anchor;
import dev.kumite.view.avatar.Avatar;
import dev.kumite.view.internal.colour.Colours;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** What is written over heads and gates in the hall. A plate rises clear of those drawn before it, or else is left out. */
final class NamePlates {
    private static final int FIGHTING = 0xff8a70;
    private static final float WIDEST = 200;
    private static final float SIZE = 18;
    private static final float LINE = SIZE + 5;
    private static final int MOST_LINES_RAISED = 2;

    /** In metres. */
    private static final float ABOVE_HEAD = 0.3f;

    private final HallCamera camera;
    private final Vector3f point = new Vector3f();

    /** The middle of each line that has been drawn in this frame, with its width as z. */
    private final Vector3f[] taken =
            Stream.generate(Vector3f::new).limit(2 * Crowd.NEAR + 2).toArray(Vector3f[]::new);

    private int count;

    NamePlates(HallCamera camera) {
        this.camera = camera;
    }

    /** Draws the player's plate, and then the others' from the nearest, with an arrow over the target's. */
    void draw(Canvas canvas, Sojourn stay, @Nullable Figure target) {
        count = 0;
        if (isAboveHead(canvas, stay.self.walker.place(), stay.body.avatar())) {
            line(canvas, stay.name, Menu.GOLD);
        }
        for (int rank = 0; rank < Math.min(Crowd.NEAR, stay.crowd.seen.size()); rank++) {
            Figure figure = stay.crowd.seen.get(rank);
            if (isAboveHead(canvas, figure.feet(), figure.avatar()) && findRoom(canvas, figure)) {
                drawPlate(canvas, figure, figure == target);
            }
        }
    }

    /** Names where a gate leads. */
    void drawSign(Canvas canvas, String words, float x, float y, float z) {
        count = 0;
        if (isOnCanvas(canvas, point.set(x, y, z))) {
            canvas.pen(Menu.GOLD).arrow(point.x, point.y + LINE + 2, 0, -9);
            line(canvas, words, Colours.WHITE);
        }
    }

    private void drawPlate(Canvas canvas, Figure figure, boolean targeted) {
        Card card = figure.card();
        line(canvas, figure.name(), Colours.WHITE);
        if (!card.isFree()) {
            line(canvas, doing(card), card.isFighting() ? FIGHTING : Menu.QUIET);
        }
        if (targeted) {
            canvas.pen(Menu.GOLD).arrow(point.x, point.y, 0, 8);
        }
    }

    private static String doing(Card card) {
        if (card.isFree() || card.isFighting()) {
            return card.isFree() ? "" : "Fighting";
        }
        return card.doing().equals(Card.BUSY) ? "Getting ready" : "Watching";
    }

    private boolean findRoom(Canvas canvas, Figure figure) {
        float wide = Math.max(width(canvas, figure.name()), width(canvas, doing(figure.card())));
        for (int raised = 0; raised <= MOST_LINES_RAISED; raised++, point.y -= LINE) {
            if (isClear(point.y, wide) && (figure.card().isFree() || isClear(point.y - LINE, wide))) {
                return true;
            }
        }
        return false;
    }

    private boolean isClear(float y, float wide) {
        for (int i = 0; i < count; i++) {
            if (Math.abs(taken[i].x - point.x) < (taken[i].z + wide) / 2 && Math.abs(taken[i].y - y) < LINE - 1) {
                return false;
            }
        }
        return true;
    }

    private static float width(Canvas canvas, String words) {
        return Math.min(WIDEST, canvas.textWidth(words, SIZE)) + 14;
    }

    /** Writes at the point, and moves that up a line. */
    private void line(Canvas canvas, String words, int colour) {
        float wide = width(canvas, words);
        taken[count++].set(point.x, point.y, wide);
        canvas.pen(Colours.INK, 0.6f).slant(point.x - wide / 2 + 2, point.y - LINE / 2, wide, LINE - 1, -4);
        canvas.pen(colour).text(words, point.x, point.y, SIZE, Anchor.CENTRE, WIDEST);
        point.y -= LINE;
    }

    private boolean isAboveHead(Canvas canvas, Vector3fc feet, Avatar avatar) {
        return isOnCanvas(canvas, point.set(feet).add(0, avatar.headHeight() + ABOVE_HEAD, 0));
    }

    private boolean isOnCanvas(Canvas canvas, Vector3f place) {
        boolean seen = camera.project(place);
        place.mul(canvas.width(), canvas.height(), 0);
        return seen;
    }
}
