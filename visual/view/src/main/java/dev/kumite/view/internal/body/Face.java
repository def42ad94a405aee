package dev.kumite.view.internal.body;

import static dev.kumite.view.internal.body.Brush.BOTH;
import static dev.kumite.view.internal.body.Brush.ONCE;
import static dev.kumite.view.internal.body.Curves.point;

import dev.kumite.anim.model.Mesh;
import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Scalar.Decimal;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.ShapeBuilder;
import dev.kumite.fight.spec.Spec;
import dev.kumite.view.internal.body.Loft.Ring;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A head and the features painted on it. Each expression is the same painting, done again with its features set otherwise. */
final class Face {
    private static final ShapeBuilder<Face> KEYS = new ShapeBuilder<>("face");
    static final Shape<Face> SHAPE = KEYS.shape();

    static final Key<Face, Decimal> JAW = percent("jaw", 0, 200, "How heavy the jaw is.");
    static final Key<Face, Decimal> NOSE = percent("nose", 50, 150, "The nose's size.");
    static final Key<Face, Decimal> EYES = percent("eyes", 50, 150, "The eyes' height.");
    static final Key<Face, Decimal> BROWS = percent("brows", 30, 200, "The brows' thickness.");
    static final Key<Face, Decimal> SCOWL = percent("scowl", 0, 200, "How steeply the brows slope.");
    static final Key<Face, Boolean> LASHES = KEYS.flag("lashes").or(false).is("Whether the lashes are long.");
    static final Key<Face, String> LIPS = KEYS.text("lips").is("The lips' colour, if they are made up.");

    static final float EYE_HEIGHT = 166.6f;
    static final int IVORY = 0xfffaf0;

    /** The names of the meshes that the jaw and the upper lip move. */
    static final String HEAD = "head";

    static final String MOUSTACHE = "moustache";

    private static final int LINE = 0x1d1016;

    /** The middle of an ellipsoid that is much like the face, and its radii. */
    private static final Vector3fc MIDDLE = point(0, 166, 1);

    private static final Vector3fc RADII = point(8, 16, 9);

    final Loft skull;
    final Spec<Face> spec;
    final Swatches swatches;

    Face(Spec<Face> spec, Swatches swatches) {
        this.spec = spec;
        this.swatches = swatches;
        skull = Anatomy.head(Part.share(spec, JAW));
    }

    private static Key<Face, Decimal> percent(String name, int least, int most, String meaning) {
        return KEYS.decimal(name, least, most).orAsWritten("100").is(meaning);
    }

    /** Adds the skull, nose and ears. */
    void shape(Brush skin) {
        skin.loft(skull);
        float size = Part.share(spec, NOSE);
        skin.loft(new Loft(
                Loft.Axis.upright(0),
                6,
                1,
                List.of(
                        new Ring(161.9, 0, 0, 0, 9.6),
                        new Ring(162.6, 1.5 * size, 2 * size, 1, 9.6),
                        new Ring(163.5, 1.4 * size, 2.8 * size, 1, 9.6),
                        new Ring(166, 0.9 * size, 1.2 * size, 1, 9.5),
                        new Ring(169, 0, 0, 0, 9.3)),
                Loft.Relief.NONE));
        skin.on(BOTH)
                .darker(0.6f)
                .ball(
                        point(0.75 * size, 162.45, 9.6 + 1.35 * size),
                        point(0.42, 0.2, 0.35).mul(size),
                        4);
        skin.on(BOTH).ball(point(8.1, 165.6, -0.2), point(1.2, 2.4, 1.6), 6);
        skin.on(BOTH).darker(0.3f).ball(point(8.95, 165.6, 0.1), point(0.65, 1.4, 0.9), 4);
    }

    /** Gives a mesh its morphs, if it is one that the mouth moves. */
    void animate(String name, Piece piece, Fit fit, Mesh.Builder mesh) {
        if (name.equals(HEAD) || name.equals(MOUSTACHE)) {
            addMorphs(piece, fit, mesh, expression -> {
                var mouth = new Mouth(this, expression);
                return i -> name.equals(HEAD) ? mouth.withJaw(piece.point(i)) : mouth.withLip(piece.point(i));
            });
        }
    }

    Mesh features(Fit fit) {
        Piece calm = paint(Expression.CALM);
        Mesh.Builder mesh = calm.mesh("detail-face", fit);
        addMorphs(calm, fit, mesh, expression -> {
            Piece moved = paint(expression);
            var mouth = new Mouth(this, expression);
            return i -> mouth.withJaw(moved.point(i));
        });
        return mesh.with(Mesh.Attribute.NORMAL, normals(calm, mesh.build().vertexCount()))
                .build();
    }

    private static void addMorphs(Piece piece, Fit fit, Mesh.Builder mesh, Function<Expression, Piece.Places> places) {
        for (int morph = 0; morph < Expression.ALL.size(); morph++) {
            float[] offsets = piece.offsets(fit, places.apply(Expression.ALL.get(morph)));
            if (IntStream.range(0, offsets.length).anyMatch(i -> offsets[i] != 0)) {
                mesh.withMorph(morph, offsets);
            }
        }
    }

    /** Much of a calm face has no area to take a normal from, such as its teeth. All of it is lit as the skin under it is. */
    private static float[] normals(Piece piece, int vertices) {
        float[] normals = new float[3 * vertices];
        for (int i = 0; i < vertices; i++) {
            Vector3f normal = new Vector3f(piece.point(i))
                    .sub(MIDDLE)
                    .div(RADII)
                    .div(RADII)
                    .normalize();
            for (int axis = 0; axis < 3; axis++) {
                normals[3 * i + axis] = normal.get(axis);
            }
        }
        return normals;
    }

    private Piece paint(Expression expression) {
        var brush = new Brush(new Piece(), Binding.HEAD, LINE, BOTH);
        new Eyes(this, expression).paint(brush);
        new Mouth(this, expression).paint(brush.on(ONCE));
        return brush.piece();
    }
}
