package dev.kumite.game.internal;

import dev.kumite.core.Fixed;
import dev.kumite.fight.Actor;
import dev.kumite.fight.Body;
import dev.kumite.fight.contact.Box;
import dev.kumite.game.internal.MoveStudy.Scene;
import dev.kumite.game.internal.MoveStudy.Sheet;
import dev.kumite.gdx.internal.hud.Canvas;
import dev.kumite.view.internal.colour.Colours;
import java.util.List;
import java.util.stream.Stream;

/** One tick of a move from the side, with its boxes. It follows the fighter, at one scale for the whole move. */
final class MovePicture {
    static final int HIT = 0xff3030;
    static final int HURT = 0x35e06a;
    static final int PUSH = 0xf2f2f2;

    private static final float GRID_CM = 50;
    private static final float MARGIN_CM = 35;
    private static final float FLOOR = 26;

    // What the move's boxes take in, in centimetres from the fighter's centre and from the floor.
    private float behind = -80;
    private float ahead = 150;
    private float tallest;

    // Where it was last drawn.
    private float left;
    private float top;
    private float right;
    private float floor;
    private float originX;
    private float scale;

    MovePicture(MoveStudy study, Sheet sheet) {
        tallest = cm(study.fighter.height());
        for (int tick = 1; tick <= sheet.ticks(); tick++) {
            List<Body> bodies = study.seek(sheet, tick);
            for (Body body : bodies) {
                Stream.of(body.hitBoxes(), body.hurtBoxes(), List.of(body.pushBox()))
                        .flatMap(List::stream)
                        .forEach(box -> takeIn(body, box, bodies.get(0).x()));
            }
        }
    }

    private void takeIn(Body body, Box box, int centre) {
        behind = Math.min(behind, cm(leftOf(body, box) - centre));
        ahead = Math.max(ahead, cm(leftOf(body, box) + box.width() - centre));
        tallest = Math.max(tallest, cm(body.y() + box.y() + box.height()));
    }

    private static int leftOf(Actor actor, Box box) {
        return actor.x() + (actor.facingRight() ? box.x() : -box.x() - box.width());
    }

    private static float cm(int fixed) {
        return fixed / (float) Fixed.ONE;
    }

    void draw(Display display, Scene scene, float x, float y, float wide, float high) {
        Canvas canvas = display.canvas;
        left = x;
        top = y;
        right = x + wide;
        floor = y + high - FLOOR;
        scale = Math.min((high - FLOOR) / (tallest + MARGIN_CM), wide / (ahead - behind + 2 * MARGIN_CM));
        originX = x + wide / 2 - (cm(scene.bodies().get(0).x()) + (ahead + behind) / 2) * scale;
        canvas.pen(0x3a3558).fadingTo(0x57517c, 1).fill(x, y, wide, high - FLOOR);
        canvas.pen(0x26223a).fill(x, floor, wide, FLOOR);
        drawGrid(canvas);
        display.drawSideOn(scene.figures(), originX, floor, scale, left, right);
        for (int i = 0; i < scene.bodies().size(); i++) {
            Body body = scene.bodies().get(i);
            drawBox(canvas, body, body.pushBox(), PUSH, 0);
            drawBoxes(canvas, body);
            for (int place = 0; place < body.entities().size(); place++) {
                drawBoxes(canvas, body.entities().get(place));
            }
        }
    }

    /** The lines are fixed to the stage, so that they show how far a move travels. */
    private void drawGrid(Canvas canvas) {
        float step = GRID_CM * scale;
        canvas.pen(Colours.WHITE, 0.09f);
        for (float x = originX + step * (float) Math.ceil((left - originX) / step); x < right; x += step) {
            canvas.fill(x, top, 1, floor - top + FLOOR);
        }
        for (float y = floor; y > top; y -= step) {
            canvas.fill(left, y, right - left, 1);
        }
    }

    private void drawBoxes(Canvas canvas, Actor actor) {
        for (int i = 0; i < actor.hurtBoxes().size(); i++) {
            drawBox(canvas, actor, actor.hurtBoxes().get(i), HURT, 0.1f);
        }
        for (int i = 0; i < actor.hitBoxes().size(); i++) {
            drawBox(canvas, actor, actor.hitBoxes().get(i), HIT, 0.3f);
        }
    }

    /** Cuts it to the picture, which a projectile flies out of. */
    private void drawBox(Canvas canvas, Actor actor, Box box, int colour, float opacity) {
        float x0 = Math.max(left, originX + cm(leftOf(actor, box)) * scale);
        float x1 = Math.min(right, originX + cm(leftOf(actor, box) + box.width()) * scale);
        float y0 = Math.max(top, floor - cm(actor.y() + box.y() + box.height()) * scale);
        float y1 = Math.min(floor + FLOOR, floor - cm(actor.y() + box.y()) * scale);
        if (x1 > x0 && y1 > y0) {
            canvas.pen(colour, opacity).fill(x0, y0, x1 - x0, y1 - y0);
            canvas.pen(colour).fill(x0, y0, x1 - x0, 2);
            canvas.fill(x0, y1 - 2, x1 - x0, 2);
            canvas.fill(x0, y0, 2, y1 - y0);
            canvas.fill(x1 - 2, y0, 2, y1 - y0);
        }
    }
}
