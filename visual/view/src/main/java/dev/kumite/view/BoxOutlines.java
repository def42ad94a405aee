package dev.kumite.view;

import dev.kumite.fight.Actor;
import dev.kumite.fight.Body;
import dev.kumite.fight.contact.Box;
import org.joml.Vector3f;

/** The edges of the boxes that the simulation really uses. */
final class BoxOutlines {
    private static final int HIT = 0xff3030;
    private static final int HURT = 0x35e06a;
    private static final int PUSH = 0xf2f2f2;
    private static final float THICKNESS = 0.7f;
    private static final int CORNERS = 8;

    private final boolean flat;
    private final Placement placement = new Placement();
    private final Vector3f from = new Vector3f();
    private final Vector3f to = new Vector3f();

    /** With {@code flat}, depth cannot matter and each box is a rectangle. */
    BoxOutlines(boolean flat) {
        this.flat = flat;
    }

    void draw(Body body, Capsules into) {
        if (body.onStage()) {
            placement.follow(body, 1);
            draw(body.pushBox(), PUSH, into);
            drawActor(body, into);
        }
        for (int i = 0; i < body.entities().size(); i++) {
            if (body.entities().get(i).onStage()) {
                drawActor(body.entities().get(i), into);
            }
        }
    }

    private void drawActor(Actor actor, Capsules into) {
        placement.follow(actor, 1);
        for (int i = 0; i < actor.hurtBoxes().size(); i++) {
            draw(actor.hurtBoxes().get(i), HURT, into);
        }
        for (int i = 0; i < actor.hitBoxes().size(); i++) {
            draw(actor.hitBoxes().get(i), HIT, into);
        }
    }

    /** A corner's three bits say at which end of each axis it lies, so an edge joins corners one bit apart. */
    private void draw(Box box, int colour, Capsules into) {
        int corners = flat ? CORNERS / 2 : CORNERS;
        for (int corner = 0; corner < corners; corner++) {
            for (int axis = 1; axis < corners; axis <<= 1) {
                if ((corner & axis) == 0) {
                    into.rod(corner(box, corner, from), THICKNESS, corner(box, corner | axis, to), THICKNESS, colour);
                }
            }
        }
    }

    private Vector3f corner(Box box, int bits, Vector3f into) {
        return placement.toStage(
                Ease.centimetres(box.x() + (bits & 1) * box.width()),
                Ease.centimetres(box.y() + (bits >> 1 & 1) * box.height()),
                flat ? 0 : Ease.centimetres(box.depth()) * ((bits >> 2) - 0.5f),
                into);
    }
}
