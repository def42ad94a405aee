package dev.kumite.assets.internal.look;

import dev.kumite.anim.Skeleton;
import dev.kumite.anim.cloth.Cloth;
import dev.kumite.anim.cloth.Fabric;
import dev.kumite.anim.model.Model;
import dev.kumite.anim.rig.BodyType;
import dev.kumite.anim.rig.Bone;
import dev.kumite.anim.rig.Rig;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Problems;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.view.internal.body.Costume;
import dev.kumite.view.internal.look.Attire;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads the hints that say which joints of a user's model hang. */
final class Chains {
    private static final String HANG = "hang.";
    private static final String FABRIC = "fabric.";

    private final Fighter fighter;
    private final Rig rig;
    private final Problems problems = new Problems();

    private Chains(Fighter fighter, Rig rig) {
        this.fighter = fighter;
        this.rig = rig;
    }

    /**
     * Returns a model with what its fighter's look hangs from it.
     *
     * @param height is that of its crown, in its own units
     * @throws ProblemException with each hint that is wrong
     */
    static Attire hang(Fighter fighter, Model model, float height) {
        if (fighter.look().keySet().stream().noneMatch(Chains::isHint)) {
            return Attire.of(model);
        }
        var chains = new Chains(fighter, Rig.of(model.skeleton()));
        Cloth.Builder cloth = Attire.clothOver(model, height / BodyType.BASE.height());
        new TreeMap<>(fighter.look())
                .keySet().stream().filter(Chains::isHint).forEach(hint -> chains.read(hint, cloth));
        chains.problems.throwIfAny();
        return new Attire(model, model, cloth.build());
    }

    /** Throws {@link ProblemException} if a fighter that has no model of its own hangs something from it. */
    static void refuse(Fighter fighter) {
        fighter.look().keySet().stream()
                .filter(hint -> hint.startsWith(HANG))
                .sorted()
                .findFirst()
                .ifPresent(hint -> {
                    throw new ProblemException(
                            fighter.definition().where(FighterDef.LOOK, hint),
                            hint + " is only for a model; a costume's parts hang by themselves");
                });
    }

    private static boolean isHint(String hint) {
        return hint.startsWith(HANG) || hint.startsWith(FABRIC);
    }

    private void read(String hint, Cloth.Builder cloth) {
        String name = hint.substring(hint.indexOf('.') + 1);
        Map<String, String> look = fighter.look();
        if (hint.startsWith(HANG)) {
            Fabric fabric = problems.attempt(
                            where(FABRIC + name), () -> fabric(look.getOrDefault(FABRIC + name, "cotton")))
                    .orElse(Fabric.COTTON);
            problems.attempt(where(hint), () -> sew(look.getOrDefault(hint, ""), fabric, cloth));
        } else if (!look.containsKey(HANG + name)) {
            problems.add(where(hint), "nothing is made of this fabric; name its joints in " + HANG + name);
        }
    }

    private Fabric fabric(String name) {
        Fabric preset = Fabric.presets().get(name);
        if (preset == null) {
            throw new ProblemException(
                    Wording.unknown("fabric", name, Fabric.presets().keySet()));
        }
        return preset.forBody(Costume.plain(fighter.look()).body());
    }

    private Cloth.Builder sew(String roots, Fabric fabric, Cloth.Builder cloth) {
        int[][] strands = Stream.of(roots.split(",", -1))
                .map(root -> chainFrom(rig.skeleton().joint(root.strip())))
                .toArray(int[][]::new);
        int last = strands.length - 1;
        return last > 0 && strands[last][0] == strands[0][0]
                ? cloth.tube(fabric, Arrays.copyOf(strands, last))
                : cloth.panel(fabric, strands);
    }

    /** Follows a joint's children down to the last, or to where they fork. */
    private int[] chainFrom(int root) {
        Skeleton skeleton = rig.skeleton();
        String name = "the joint " + Wording.quote(skeleton.names().get(root));
        if (Stream.of(Bone.values()).anyMatch(bone -> skeleton.isUnder(rig.joint(bone), root))) {
            throw new ProblemException(name + " moves the body itself, so it cannot hang");
        }
        List<Integer> chain = new ArrayList<>(List.of(root));
        for (int[] next = childrenOf(root); next.length == 1; next = childrenOf(next[0])) {
            chain.add(next[0]);
        }
        if (chain.size() < 2) {
            throw new ProblemException(
                    name + " needs exactly one child to hang from it, and has " + childrenOf(root).length
                            + "; name the first joint of each chain, and give a chain a joint at its tip");
        }
        return chain.stream().mapToInt(Integer::intValue).toArray();
    }

    private int[] childrenOf(int joint) {
        return IntStream.range(0, rig.skeleton().jointCount())
                .filter(child -> rig.skeleton().parent(child) == joint)
                .toArray();
    }

    private Location where(String hint) {
        return fighter.definition().where(FighterDef.LOOK, hint);
    }
}
