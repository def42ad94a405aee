package dev.kumite.view.internal.body;

import static dev.kumite.view.internal.body.Brush.BOTH;
import static dev.kumite.view.internal.body.Brush.ONCE;

import dev.kumite.anim.model.Mesh;
import dev.kumite.anim.rig.Side;
import dev.kumite.fight.spec.Key;
import dev.kumite.view.internal.body.Loft.Relief;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A body being dressed. Its skin is made last, and only where it shows. */
final class Dummy {
    /** How far markings lie off what they are drawn on, in centimetres. */
    static final float MARKING_LIFT = 0.3f;

    /** With less muscle than this, none is drawn. */
    private static final float PLAIN_MUSCLE = 0.4f;

    final Face face;
    final Region trunk;
    final Loft neck;
    final Set<Side> gloved = EnumSet.noneOf(Side.class);
    final Rigging rigging = new Rigging();
    final Tresses tresses;
    boolean shod;

    private final Build build;
    private final Map<String, Piece> pieces = new LinkedHashMap<>();
    private final List<Region> arms = new ArrayList<>();
    private final List<Region> legs = new ArrayList<>();

    Dummy(Build build, Face face, int skinColour) {
        this.build = build;
        this.face = face;
        var skin = new Brush(piece("body"), Binding.TRUNK, skinColour, ONCE);
        trunk = new Region(Anatomy.trunk(build), skin);
        tresses = new Tresses(piece(Tresses.ROUND), piece(Tresses.CARDS));
        neck = Anatomy.neck(build);
        Loft arm = Anatomy.arm(build);
        Loft leg = Anatomy.leg(build);
        for (Side side : BOTH) {
            arms.add(new Region(arm, skin.bound(Binding.ARM).on(List.of(side))));
            legs.add(new Region(leg, skin.bound(Binding.LEG).on(List.of(side))));
        }
    }

    Region arm(Side side) {
        return arms.get(BOTH.indexOf(side));
    }

    Region leg(Side side) {
        return legs.get(BOTH.indexOf(side));
    }

    private Piece piece(String name) {
        return pieces.computeIfAbsent(name, unused -> new Piece());
    }

    /** Returns a brush for a part that is one with the body. */
    Brush brush(Part part, Binding binding) {
        return trunk.skin.bound(binding).in(part.colour());
    }

    /** Returns a brush for a part that hangs, and so is a mesh of its own. */
    Brush hanging(Part part, Binding binding) {
        return brush(part, binding).into(piece(Key.spell(part.kind())));
    }

    /** Returns a brush for what moves with the jaw. */
    Brush onHead(int colour) {
        return new Brush(piece(Face.HEAD), Binding.HEAD, colour, ONCE);
    }

    /** Returns a brush for what moves with the upper lip. */
    Brush onLip(int colour) {
        return onHead(colour).into(piece(Face.MOUSTACHE));
    }

    /** Returns a brush like another, whose work has no outline. */
    Brush marking(Brush brush) {
        return brush.into(piece("detail-markings"));
    }

    void wear(Part part) {
        part.kind().recipe().maker().accept(this, part);
    }

    List<Mesh> finish(Fit fit) {
        Brush skin = trunk.skin;
        trunk.drawSkin();
        skin.bound(Binding.NECK).darker(0.16f).loft(neck);
        for (Side side : BOTH) {
            arm(side).drawSkin();
            leg(side).drawSkin();
            if (!gloved.contains(side)) {
                Extremities.hand(arm(side).skin, arm(side).skin);
            }
        }
        if (!shod) {
            Extremities.bareFeet(this);
        }
        if (build.muscle() >= PLAIN_MUSCLE) {
            drawMuscles();
        }
        face.shape(onHead(skin.colour()));
        List<Mesh> meshes = new ArrayList<>();
        pieces.forEach((name, piece) -> {
            Mesh.Builder mesh = piece.mesh(name, fit);
            face.animate(name, piece, fit, mesh);
            if (name.equals(Tresses.CARDS)) {
                mesh.material(Tresses.TWO_SIDED);
            }
            if (!piece.isEmpty()) {
                meshes.add(mesh.build());
            }
        });
        meshes.add(face.features(fit));
        return meshes;
    }

    private void drawMuscles() {
        Relief lift = (along, degrees) -> MARKING_LIFT;
        float width = 0.45f + 0.25f * build.muscle();
        Brush pen = marking(trunk.skin).darker(0.45f).on(BOTH);
        if (trunk.isBare(128, 148)) {
            pen.stroke(trunk.loft, lift, width * 1.3f, 133, 3, 129.5f, 22, 130, 46, 135, 66);
            pen.stroke(trunk.loft, lift, width, 146, 8, 147.2f, 28, 147.6f, 52);
            pen.on(ONCE).stroke(trunk.loft, lift, width, 143, 0, 137, 0, 131, 0);
            pen.stroke(trunk.loft, lift, width, 143, 160, 133, 158, 128, 135);
        }
        if (trunk.isBare(112, 122)) {
            pen.on(ONCE).stroke(trunk.loft, lift, width, 126, 0, 119, 0, 112, 0);
            pen.stroke(trunk.loft, lift, width, 125, 34, 118, 33, 111, 29);
            if (build.muscle() >= 1) {
                pen.stroke(trunk.loft, lift, width, 123, 4, 122.4f, 26);
                pen.stroke(trunk.loft, lift, width, 117, 4, 116.6f, 24);
            }
        }
        for (Region arm : arms) {
            if (arm.isBare(24, 44)) {
                Brush armPen = marking(arm.skin).darker(0.45f);
                armPen.stroke(arm.loft, lift, width, 24, 10, 29, -40, 32, -88);
                armPen.stroke(arm.loft, lift, width, 34, -85, 40, -78, 45, -55);
            }
        }
    }
}
