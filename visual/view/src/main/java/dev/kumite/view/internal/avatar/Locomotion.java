package dev.kumite.view.internal.avatar;

import dev.kumite.anim.Skeleton;
import dev.kumite.anim.matching.Databases;
import dev.kumite.anim.moveset.BakedMoveSet;
import dev.kumite.anim.rig.BodyType;
import dev.kumite.anim.rig.Rig;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.view.avatar.Avatar;
import java.util.HashMap;
import java.util.function.BiFunction;
import java.util.function.Function;

/** A way of getting about, for bodies of any skeleton. Give each to one style, which keeps it thread-safe. */
public final class Locomotion {
    private final BiFunction<Stature, Course, Legwork> maker;

    private Locomotion(BiFunction<Stature, Course, Legwork> maker) {
        this.maker = maker;
    }

    /** Moves by a move set, and by another while {@link Avatar#INJURED}. Their speeds are the base body's. The functions are called for each new avatar, so they should cache. */
    public static Locomotion byMoveSet(
            Function<Skeleton, BakedMoveSet> well, Function<Skeleton, BakedMoveSet> injured) {
        return new Locomotion((stature, course) -> new MoveSetLegwork(
                well.apply(stature.rig.skeleton()), injured.apply(stature.rig.skeleton()), course, stature.legScale));
    }

    /**
     * Moves by motion matching. A database is chosen by the mode {@code well} or {@code injured}, and the stance {@code neutral},
     * {@code sneak}, {@code fight} or {@code sprint}.
     *
     * @throws ProblemException if the base body's databases leave one of those out
     */
    public static Locomotion byMatching(Function<Rig, Databases> databases) {
        MatchingLegwork.requireAll(databases.apply(BodyType.BASE.rig()));
        var baked = new HashMap<Skeleton, Databases>();
        return new Locomotion((stature, course) -> new MatchingLegwork(
                baked.computeIfAbsent(stature.rig.skeleton(), unused -> databases.apply(stature.rig)),
                stature,
                course));
    }

    Legwork legwork(Stature stature, Course course) {
        return maker.apply(stature, course);
    }
}
