package dev.kumite.fight;

import dev.kumite.core.Fixed;
import dev.kumite.core.Hashes;
import dev.kumite.core.problem.Problems;
import dev.kumite.fight.define.StageDef;
import dev.kumite.fight.spec.Encoding;
import dev.kumite.fight.spec.Spec;
import java.util.Map;

/** A baked stage, centred on the origin. Immutable. */
public final class Stage {
    /** How near a fighter's centre can come to a wall, in thousandths of a centimetre. */
    public static final int WALL_MARGIN = Fixed.of(35);

    private final Spec<StageDef> definition;
    private final int width;
    private final int depth;
    final byte[] encoding;
    final long fingerprint;

    private Stage(Spec<StageDef> spec) {
        definition = spec;
        width = spec.fixed(StageDef.WIDTH);
        depth = spec.fixed(StageDef.DEPTH);
        encoding = Encoding.encode(spec);
        fingerprint = Hashes.fnv1a(encoding);
    }

    /**
     * Bakes a stage.
     *
     * @throws dev.kumite.core.problem.ProblemException with everything that is wrong
     */
    public static Stage of(Spec<StageDef> spec) {
        var problems = new Problems();
        Spec<StageDef> plain = spec.strength(0, 1, problems);
        plain.check(problems);
        int apart = plain.fixed(StageDef.START_APART);
        int limit = plain.fixed(StageDef.MAX_APART);
        if (apart > plain.fixed(StageDef.WIDTH) || (limit > 0 && apart > limit)) {
            problems.add(plain.where(StageDef.START_APART), "startApart cannot be more than width or maxApart");
        }
        problems.throwIfAny();
        return new Stage(plain);
    }

    /** Returns what it was baked from. */
    public Spec<StageDef> definition() {
        return definition;
    }

    /** Returns the name that players see. */
    public String name() {
        return definition.get(StageDef.NAME);
    }

    /** Returns its length from one end to the other, in thousandths of a centimetre. */
    public int width() {
        return width;
    }

    /** Returns its length from front to back, in thousandths of a centimetre. */
    public int depth() {
        return depth;
    }

    /** Returns its hints for presentation. */
    public Map<String, String> look() {
        return definition.get(StageDef.LOOK);
    }
}
