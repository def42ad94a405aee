package dev.kumite.fight;

import dev.kumite.core.Fixed;
import dev.kumite.core.problem.Problems;
import dev.kumite.fight.contact.Box;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.JumpDef;
import dev.kumite.fight.define.Posture;
import dev.kumite.fight.define.PostureDef;
import dev.kumite.fight.define.WalkDef;
import dev.kumite.fight.spec.Spec;
import java.util.List;
import java.util.stream.Stream;

/** A fighter's baked sizes and speeds. */
final class Physique {
    /** A fighter's boxes in one posture. */
    record Outline(Box push, List<Box> throwable, List<Box> hurt) {}

    private static final int HURT_MARGIN = Fixed.of(5);

    final int walkForward;
    final int walkBack;
    final int walkSide;
    final int preJumpTicks;
    final int jumpUp;
    final int jumpForward;
    final int jumpBack;
    final int landingTicks;
    final int gravity;
    final int friction;
    final int widestRadius;
    final int mostBoxes;
    private final Outline standing;
    private final Outline crouching;
    private final Outline airborne;
    private final Outline downed;

    Physique(Spec<FighterDef> spec, Problems problems) {
        Spec<WalkDef> walk = spec.get(FighterDef.WALK);
        walkForward = walk.fixed(WalkDef.FORWARD);
        walkBack = walk.fixed(WalkDef.BACK);
        walkSide = walk.fixed(WalkDef.SIDE);
        Spec<JumpDef> jump = spec.get(FighterDef.JUMP);
        preJumpTicks = jump.get(JumpDef.PREJUMP);
        jumpUp = jump.fixed(JumpDef.UP);
        jumpForward = jump.fixed(JumpDef.FORWARD);
        jumpBack = jump.fixed(JumpDef.BACK);
        landingTicks = jump.get(JumpDef.LANDING);
        gravity = spec.fixed(FighterDef.GRAVITY);
        friction = spec.fixed(FighterDef.FRICTION);
        if (gravity == 0) {
            problems.add(spec.where(FighterDef.GRAVITY), "with no gravity a fighter would never land");
        }
        int width = spec.get(FighterDef.STANDING).fixed(PostureDef.WIDTH, Fixed.of(56));
        standing = boxes(spec.get(FighterDef.STANDING), width, 0, 175, problems);
        crouching = boxes(spec.get(FighterDef.CROUCHING), width, 0, 115, problems);
        airborne = boxes(spec.get(FighterDef.AIRBORNE), width, 35, 155, problems);
        downed = boxes(spec.get(FighterDef.DOWNED), width, 0, 40, problems);
        mostBoxes = Stream.of(standing, crouching, airborne, downed)
                .mapToInt(shape -> shape.hurt().size())
                .sum();
        widestRadius = Stream.of(standing, crouching, airborne, downed)
                .mapToInt(boxes -> boxes.push().width() / 2)
                .reduce(0, Math::max);
    }

    private static Outline boxes(
            Spec<PostureDef> spec, int usualWidth, int usualBottomCm, int usualTopCm, Problems problems) {
        int radius = spec.fixed(PostureDef.WIDTH, usualWidth) / 2;
        int bottom = spec.fixed(PostureDef.BOTTOM, Fixed.of(usualBottomCm));
        int top = spec.fixed(PostureDef.HEIGHT, Fixed.of(usualTopCm));
        if (bottom >= top) {
            problems.add(spec.where(), "a posture's height must be more than its bottom, " + Fixed.format(bottom));
        }
        List<Box> hurt = spec.get(PostureDef.HURT).stream().map(Box::of).toList();
        Box push = Box.around(radius, bottom, top);
        return new Outline(
                push, List.of(push), hurt.isEmpty() ? List.of(Box.around(radius + HURT_MARGIN, bottom, top)) : hurt);
    }

    Outline boxes(Posture posture) {
        return switch (posture) {
            case STANDING -> standing;
            case CROUCHING -> crouching;
            case AIRBORNE -> airborne;
            case DOWNED -> downed;
        };
    }
}
