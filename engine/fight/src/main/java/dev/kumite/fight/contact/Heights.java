package dev.kumite.fight.contact;

import dev.kumite.core.problem.Problems;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.define.GuardDef;
import dev.kumite.fight.define.HeightDef;
import dev.kumite.fight.define.HitDef;
import dev.kumite.fight.define.Posture;
import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Spec;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Turns the names under a hit's {@code guard} into the postures that block it. */
final class Heights {
    private static final List<String> POSTURES = List.of("standing", "crouching", "airborne");

    private Heights() {}

    /** Returns one bit for each blocking posture, by {@link #bit}. */
    static int blockers(Spec<HitDef> hit, Spec<GuardDef> guard, Problems problems) {
        var heights = new LinkedHashMap<String, Integer>();
        int standing = bit(Posture.STANDING);
        int crouching = bit(Posture.CROUCHING);
        int airborne = bit(Posture.AIRBORNE);
        heights.put("high", standing | crouching | airborne);
        heights.put("mid", standing | crouching | airborne);
        heights.put("low", crouching | airborne);
        heights.put("overhead", standing | airborne);
        POSTURES.forEach(posture -> heights.put(posture, 1 << POSTURES.indexOf(posture)));
        guard.get(GuardDef.HEIGHTS)
                .forEach((name, height) -> heights.put(
                        name.toLowerCase(Locale.ROOT), union(height, HeightDef.BLOCKED_BY, heights, problems)));
        return hit.get(HitDef.UNBLOCKABLE) ? 0 : union(hit, HitDef.GUARD, heights, problems);
    }

    static int bit(Posture posture) {
        return switch (posture) {
            case STANDING -> 1;
            case CROUCHING -> 2;
            case AIRBORNE -> 4;
            case DOWNED -> 8;
        };
    }

    private static <K> int union(
            Spec<K> spec, Key<K, List<String>> key, Map<String, Integer> known, Problems problems) {
        int postures = 0;
        for (String name : spec.get(key)) {
            Integer bits = known.get(name.toLowerCase(Locale.ROOT));
            if (bits == null) {
                problems.add(spec.where(key, name), Wording.unknown("height", name, known.keySet()));
            } else {
                postures |= bits;
            }
        }
        return postures;
    }
}
