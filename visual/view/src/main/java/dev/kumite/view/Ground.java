package dev.kumite.view;

import dev.kumite.fight.Match;
import dev.kumite.fight.Stage;
import dev.kumite.fight.define.StageDef;
import org.joml.Vector3fc;

/**
 * The space in which fighters move, as the eye needs it.
 *
 * @param halfWidth from the centre to the furthest that a fighter's body reaches; the radius, if it is round
 */
record Ground(Kind kind, float halfWidth, float halfDepth, boolean walled) {
    /** The ways in which a stage is drawn and filmed. A mover of a game's own is shown as a field. */
    enum Kind {
        LINE(5),
        ROUND(10),
        BELT(15),
        FIELD(21);

        /** Degrees by which the camera looks down. */
        final float pitch;

        Kind(float pitch) {
            this.pitch = pitch;
        }
    }

    private static final float LINE_HALF_DEPTH = 260;

    /** Returns whether a point is over the drop beyond an open edge. */
    boolean isBeyondEdge(Vector3fc point) {
        if (walled) {
            return false;
        }
        return kind == Kind.ROUND
                ? Math.hypot(point.x(), point.z()) >= halfWidth
                : Math.abs(point.x()) >= halfWidth || Math.abs(point.z()) >= halfDepth;
    }

    static Ground of(Match match) {
        Stage stage = match.stage();
        float halfWidth = Ease.centimetres(stage.width()) / 2;
        float halfDepth = Ease.centimetres(stage.depth()) / 2;
        boolean walls = stage.definition().get(StageDef.WALLS);
        return switch (match.moverId()) {
            case "line" -> new Ground(Kind.LINE, halfWidth, LINE_HALF_DEPTH, walls);
            case "ring" -> new Ground(Kind.ROUND, halfWidth, halfWidth, false);
            case "cage" -> new Ground(Kind.ROUND, halfWidth, halfWidth, true);
            case "street" -> new Ground(Kind.BELT, halfWidth, halfDepth, walls);
            default -> new Ground(Kind.FIELD, halfWidth, halfDepth, walls);
        };
    }
}
