package dev.kumite.view.internal.body;

import static dev.kumite.view.internal.body.Brush.BOTH;
import static dev.kumite.view.internal.body.Curves.clamp;
import static dev.kumite.view.internal.body.Curves.mix;
import static dev.kumite.view.internal.body.Curves.point;
import static dev.kumite.view.internal.body.Curves.sin;
import static dev.kumite.view.internal.body.Curves.through;
import static dev.kumite.view.internal.body.Part.BANDS;
import static dev.kumite.view.internal.body.Part.FLARE;
import static dev.kumite.view.internal.body.Part.FROM;
import static dev.kumite.view.internal.body.Part.LOOSE;
import static dev.kumite.view.internal.body.Part.NECKLINE;
import static dev.kumite.view.internal.body.Part.OPEN;
import static dev.kumite.view.internal.body.Part.SIZE;
import static dev.kumite.view.internal.body.Part.TO;

import dev.kumite.anim.rig.Side;
import dev.kumite.view.internal.body.Curves.Curve;
import org.joml.Vector3f;

/** Clothes that follow the trunk and limbs. */
final class Garments {
    /** The height of a belt's middle. */
    static final float WAIST = 105;

    /** Half the width of a neckline, where it crosses the shoulders. */
    private static final float NECK_HOLE = 9;

    /** With less slack than this, in centimetres, cloth has no creases. */
    private static final float TAUT = 1.5f;

    private Garments() {}

    static void top(Dummy dummy, Part part) {
        Loft trunk = dummy.trunk.loft;
        float high = mix(trunk.end(), trunk.start(), part.share(FROM));
        float low = mix(trunk.end(), trunk.start(), part.share(TO));
        float neckline = part.number(NECKLINE);
        float open = part.number(OPEN);
        float loose = part.number(LOOSE);
        Cloth cloth = new Cloth(dummy, dummy.trunk, low, high)
                .slack(y -> loose * sin(180 * clamp((y - low) / (high - low), 0, 1)))
                .gap(y -> {
                    float vee = neckline == 0 ? 0 : NECK_HOLE * (1 - (trunk.end() - y) / neckline);
                    return degreesAt(trunk, y, Math.max(open / 2, vee));
                })
                .trim(part.trim())
                .sew(part.colour());
        if (loose >= TAUT) {
            for (int side = -1; side <= 1; side += 2) {
                cloth.crease(part.colour(), 0.1f, side * 48, 0.25f, side * 58, 0.45f, side * 80);
                cloth.crease(part.colour(), 0.1f, side * 150, 0.3f, side * 138, 0.5f, side * 115);
            }
        }
    }

    /** Returns the angle at which the front of a loft is so far from the middle. */
    private static float degreesAt(Loft loft, float along, float x) {
        float degrees = 0;
        while (degrees < 80 && x > 0 && loft.at(along, degrees, 0).x < x) {
            degrees++;
        }
        return degrees;
    }

    static void sleeves(Dummy dummy, Part part) {
        for (Side side : part.sides(BOTH)) {
            Region arm = dummy.arm(side);
            tube(dummy, arm, part, through(arm.loft.start(), arm.loft.end() - 1))
                    .bands(part.colour(), Math.round(part.number(BANDS)));
        }
    }

    static void leggings(Dummy dummy, Part part) {
        for (Side side : part.sides(BOTH)) {
            leg(dummy, side, part).bands(part.colour(), Math.round(part.number(BANDS)));
        }
    }

    static void trousers(Dummy dummy, Part part) {
        new Cloth(dummy, dummy.trunk, dummy.trunk.loft.start(), WAIST + 1).sew(part.colour());
        BOTH.forEach(side -> leg(dummy, side, part));
    }

    private static Cloth leg(Dummy dummy, Side side, Part part) {
        Region leg = dummy.leg(side);
        return tube(dummy, leg, part, through(leg.loft.end(), leg.loft.start() + 1));
    }

    /** Clothes a limb, given where each share of the way down it lies. */
    private static Cloth tube(Dummy dummy, Region limb, Part part, Curve place) {
        float near = place.at(part.share(FROM));
        float far = place.at(part.share(TO));
        float loose = part.number(LOOSE);
        float flare = part.number(FLARE);
        Curve billow = through(0, 0.2, 0.45, 0.65, 0.8, 0.92, 1, 1, 0.85, 0);
        Cloth cloth = new Cloth(dummy, limb, near, far)
                .slack(along -> {
                    float share = clamp((along - near) / (far - near), 0, 1);
                    return loose * billow.at(share) + flare * share * share;
                })
                .trim(part.trim())
                .sew(part.colour());
        if (loose >= TAUT) {
            for (int degrees = 20; degrees < 360; degrees += 90) {
                float start = degrees % 180 == 20 ? 0.08f : 0.42f;
                cloth.crease(part.colour(), start, degrees, start + 0.13f, degrees + 8, start + 0.3f, degrees + 32);
            }
        }
        return cloth;
    }

    /** Paints a flash down the outside of the leg, over whatever it wears. */
    static void stripes(Dummy dummy, Part part) {
        float halfWidth = 22 * part.share(SIZE);
        for (Side side : part.sides(BOTH)) {
            Region leg = dummy.leg(side);
            Curve worn = leg.clothes();
            float high = mix(leg.loft.end(), leg.loft.start(), part.share(FROM));
            float low = mix(leg.loft.end(), leg.loft.start(), part.share(TO));
            dummy.marking(leg.skin)
                    .in(part.colour())
                    .sheet(leg.loft.rows(low, high), Curves.steps(-1, 1, 4), (y, across) -> {
                        float degrees = 75 + across * halfWidth * (y - low) / (high - low);
                        return leg.loft.at(y, degrees, worn.at(y) + Dummy.MARKING_LIFT);
                    });
        }
    }

    static void belt(Dummy dummy, Part part) {
        float size = part.share(SIZE);
        waistband(dummy, part.colour(), 2.2f * size);
        Hangings.beltTail(dummy, part);
        part.trim().ifPresent(colour -> {
            Vector3f front = dummy.trunk.loft.at(WAIST, 0, dummy.trunk.clothes().at(WAIST));
            Brush metal = dummy.brush(part, Binding.TRUNK).in(colour);
            metal.ball(front, point(3.8 * size, 2.9 * size, 1.4 + 0.4 * size), 10);
            metal.darker(0.35f).ball(front.add(0, 0, 0.9f + 0.3f * size), point(1.9 * size, 1.4 * size, 0.9), 6);
        });
    }

    static Cloth waistband(Dummy dummy, int colour, float halfWidth) {
        return new Cloth(dummy, dummy.trunk, WAIST - halfWidth, WAIST + halfWidth)
                .slack(y -> 0.3f)
                .sew(colour);
    }
}
