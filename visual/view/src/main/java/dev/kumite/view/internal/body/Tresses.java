package dev.kumite.view.internal.body;

import static dev.kumite.view.internal.body.Curves.steps;

import dev.kumite.anim.model.Material;
import dev.kumite.view.internal.body.Brush.Section;
import dev.kumite.view.internal.body.Curves.Curve;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Makes each lock of hair twice, on the same joints: in the round, and as two crossed cards for a distant crowd. */
record Tresses(Piece round, Piece cards) {
    /** The names of their meshes. */
    static final String ROUND = "hair";

    static final String CARDS = "hair-cards";

    static final Material TWO_SIDED = Material.PLAIN.withBothSides();

    /** A card is as wide as its lock is at the widest within this share of its length, since it has fewer rows. */
    private static final float NEARBY = 0.06f;

    /** Adds a lock, as {@link Brush#strand} does. */
    void lock(Brush hair, Section section, int rows, Curve radius, Vector3fc... path) {
        hair.into(round).strand(section, rows, radius, path);
        float[] cardRows = steps(0, 1, path.length - 1);
        for (boolean edgeOn : new boolean[] {false, true}) {
            hair.into(cards).sheet(cardRows, steps(-1, 1, 1), (share, across) -> {
                Vector3f along = Brush.spline(path, share + 0.01f).sub(Brush.spline(path, share - 0.01f));
                Vector3f aside = along.cross(section.face(), new Vector3f()).normalize();
                if (edgeOn) {
                    aside.cross(along).normalize(section.flatness());
                }
                float halfWidth = Math.max(radius.at(share), radius.at(share + NEARBY));
                return Brush.spline(path, share).fma(across * halfWidth, aside);
            });
        }
    }
}
