package dev.kumite.view;

import dev.kumite.core.Event;
import dev.kumite.fight.Match;
import dev.kumite.fight.Stage;
import dev.kumite.fight.define.StageDef;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The space in which fighters move, as the eye needs it.
 *
 * @param halfWidth from the centre to the furthest that a fighter's body reaches; the radius, if it is round
 */
record Ground(Kind kind, float halfWidth, float halfDepth, boolean walled) {
    /** The ways in which a stage is drawn and filmed. A mover of a game's own is shown as a yard. */
    enum Kind {
        LINE(4),
        ROUND(7),
        BELT(11),
        FIELD(10),
        /** A field that the camera may go round. */
        YARD(10);

        /** Degrees by which the camera looks down. */
        final float pitch;

        Kind(float pitch) {
            this.pitch = pitch;
        }
    }

    private static final float LINE_HALF_DEPTH = 260;
    private static final float CAMERA_ROOM = 480;

    /** Returns whether a point is over the drop beyond an open edge. */
    boolean isBeyondEdge(Vector3fc point) {
        if (walled) {
            return false;
        }
        return kind == Kind.ROUND
                ? Math.hypot(point.x(), point.z()) >= halfWidth
                : Math.abs(point.x()) >= halfWidth || Math.abs(point.z()) >= halfDepth;
    }

    /** Returns whether the camera can go all the way round. */
    boolean orbits() {
        return kind == Kind.ROUND || kind == Kind.YARD;
    }

    /** Returns the radius that an orbiting camera keeps within, and that the scenery keeps out of. */
    float clearing() {
        return (kind == Kind.ROUND ? halfWidth : (float) Math.hypot(halfWidth, halfDepth)) + CAMERA_ROOM;
    }

    /** Reads where on the stage an event happened. */
    static Vector3f place(Event event, Vector3f into) {
        return into.set(Ease.centimetres(event.x()), Ease.centimetres(event.y()), -Ease.centimetres(event.z()));
    }

    static Ground of(Match match) {
        return of(match.stage(), match.moverId());
    }

    static Ground of(Stage stage, String mover) {
        float halfWidth = Ease.centimetres(stage.width()) / 2;
        float halfDepth = Ease.centimetres(stage.depth()) / 2;
        boolean walls = stage.definition().get(StageDef.WALLS);
        return switch (mover) {
            case "line" -> new Ground(Kind.LINE, halfWidth, LINE_HALF_DEPTH, walls);
            case "ring" -> new Ground(Kind.ROUND, halfWidth, halfWidth, false);
            case "cage" -> new Ground(Kind.ROUND, halfWidth, halfWidth, true);
            case "street" -> new Ground(Kind.BELT, halfWidth, halfDepth, walls);
            case "free" -> new Ground(Kind.FIELD, halfWidth, halfDepth, walls);
            default -> new Ground(Kind.YARD, halfWidth, halfDepth, walls);
        };
    }
}
