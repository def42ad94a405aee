package dev.kumite.view;

import dev.kumite.view.Pose.Side;
import dev.kumite.view.Skeleton.Chain;
import java.util.Locale;
import java.util.Map;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Puts flesh and clothes on a skeleton, in the colours and build that a fighter's look asks for. */
final class Outfit {
    private final int skin;
    private final int hair;
    private final int top;
    private final int bottom;
    private final int trim;
    private final float scale;
    private final float girth;
    private final Vector3f from = new Vector3f();
    private final Vector3f to = new Vector3f();
    private final Vector3f ear = new Vector3f();
    private float flash;

    /**
     * @param marker the player's colour, worn where the look is silent
     * @param twin whether an earlier player has this fighter, so that this one must dress differently
     */
    Outfit(Map<String, String> look, float scale, int marker, boolean twin) {
        Map<String, String> clothes = twin ? Map.of() : look;
        skin = Colours.hinted(look, "skin", 0xd9a273);
        hair = Colours.hinted(look, "hair", 0x2b2024);
        top = Colours.hinted(clothes, "top", marker);
        bottom = Colours.hinted(clothes, "bottom", Colours.mix(marker, Colours.INK, 0.62f));
        trim = Colours.hinted(clothes, "trim", 0xf4efe4);
        this.scale = scale;
        girth = scale
                * switch (look.getOrDefault("build", "").toLowerCase(Locale.ROOT)) {
                    case "slim" -> 0.9f;
                    case "heavy" -> 1.26f;
                    default -> 1.04f;
                };
    }

    int trim() {
        return trim;
    }

    /** Adds the whole figure, whitened by {@code flash} from 0 to 1. */
    void dress(Skeleton bones, float flash, Capsules into) {
        this.flash = flash;
        part(into, bones.hips, 12, bones.waist, 10.5f, bottom).widened(bones.across, 1.25f);
        part(into, bones.waist, 10.5f, bones.chest, 14, top).widened(bones.across, 1.3f);
        part(into, bones.waist, 11.5f, bones.waist, 11.5f, trim).widened(bones.across, 1.3f);
        from.set(bones.waist).fma(12 * girth, bones.gaze);
        part(into, from, 3, to.set(from).fma(-17 * scale, bones.crown).fma(3, bones.gaze), 2, trim);
        part(into, bones.neck, 5.2f, bones.head, 4.6f, skin);
        head(bones, into);
        limbs(bones, Side.LEAD, into);
        limbs(bones, Side.REAR, into);
    }

    private void head(Skeleton bones, Capsules into) {
        bones.gaze.cross(bones.crown, ear);
        into.rod(onHead(bones, 2, -4.5f, 0, from), 8.6f * scale, onHead(bones, 0, 1, 0, to), 11 * scale, lit(skin));
        into.rod(
                onHead(bones, -5, -1, 0, from),
                9.4f * scale,
                onHead(bones, -1.4f, 4.4f, 0, to),
                11.2f * scale,
                lit(hair));
        for (int side = -1; side <= 1; side += 2) {
            onHead(bones, 8.9f, -2.2f, side * 3.6f, from);
            into.rod(from, 0.5f * scale, onHead(bones, 9.5f, -0.6f, side * 3.6f, to), 0.7f * scale, Colours.INK);
            onHead(bones, -12, 5, 0, from);
            into.rod(from, 2 * scale, onHead(bones, -24, side * 4 - 4, side * 2, to), 1.2f * scale, lit(trim));
        }
    }

    private Vector3f onHead(Skeleton bones, float ahead, float up, float aside, Vector3f into) {
        return into.set(bones.head)
                .fma(ahead * scale, bones.gaze)
                .fma(up * scale, bones.crown)
                .fma(aside * scale, ear);
    }

    private void limbs(Skeleton bones, Side side, Capsules into) {
        Chain arm = bones.arm(side);
        part(into, arm.root, 7.8f, arm.root.lerp(arm.joint, 0.3f, to), 7, top);
        part(into, arm.root, 6.4f, arm.joint, 5, skin);
        part(into, arm.joint, 5.3f, arm.end, 3.8f, skin);
        part(into, arm.tip, 4.8f, arm.end, 6.4f, trim);
        Chain leg = bones.leg(side);
        part(into, leg.root, 10.2f, leg.joint, 7.8f, bottom);
        part(into, leg.joint, 7.8f, leg.joint.lerp(leg.end, 0.68f, to), 6.8f, bottom);
        part(into, to, 4.6f, leg.end, 4.4f, trim);
        part(into, leg.end, 5.2f, leg.tip, 3.9f, skin);
    }

    private Capsules part(
            Capsules into, Vector3fc start, float startRadius, Vector3fc end, float endRadius, int colour) {
        return into.rod(start, startRadius * girth, end, endRadius * girth, lit(colour));
    }

    private int lit(int colour) {
        return Colours.mix(colour, Colours.WHITE, flash);
    }
}
