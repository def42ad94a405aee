package dev.kumite.anim.cloth;

import dev.kumite.anim.ModelPose;
import dev.kumite.anim.Skeleton;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** All that hangs from one skeleton, and the body that it falls on. Immutable, and shared by all who wear it. */
public final class Cloth {
    /** The most joints that may hang from one skeleton. */
    private static final int MAX_JOINTS = 1024;

    /** The most capsules in a body. */
    private static final int MAX_CAPSULES = 64;

    final Weave weave;
    final Drapes drapes;

    private Cloth(Weave weave) {
        this.weave = weave;
        drapes = new Drapes(weave);
    }

    /** Begins with nothing hanging. */
    public static Builder builder(Skeleton skeleton) {
        return new Builder(skeleton);
    }

    /** Returns what it hangs from. */
    public Skeleton skeleton() {
        return weave.skeleton;
    }

    /** Returns how many joints hang, with those that are pinned. */
    public int jointCount() {
        return weave.particles.length;
    }

    /**
     * Collects up to 1,024 hanging joints and 64 capsules. Lengths are in the skeleton's units, and those between joints are taken from its rest
     * pose. Each method throws {@link ProblemException} for what no cloth can have, and then adds nothing. Not thread-safe.
     */
    public static final class Builder {
        private static final float USUAL_THICKNESS_METRES = 0.015f;
        private static final float SHORTEST_METRES = 1e-4f;

        /** Cloth gathers across its width far more readily than it shortens. */
        private static final float SEAM_FIRMNESS = 0.15f;

        private static final float FIRMEST_BEND = 0.4f;

        private final Skeleton skeleton;
        private final ModelPose rest;
        private final List<Particle> particles = new ArrayList<>();
        private final List<Piece> pieces = new ArrayList<>();
        private final List<Link> threads = new ArrayList<>();
        private final List<Link> bends = new ArrayList<>();
        private final List<Capsule> capsules = new ArrayList<>();
        private final BitSet hanging = new BitSet();
        private float metresAUnit = 1;
        private float thickness = USUAL_THICKNESS_METRES;

        private Builder(Skeleton skeleton) {
            this.skeleton = skeleton;
            rest = new ModelPose(skeleton);
        }

        /** Says how many of the skeleton's units make a metre, if not 1. It comes before any piece or capsule. */
        public Builder unitsPerMetre(float units) {
            require(units >= 1e-6f && units <= 1e6f, "the units in a metre are from 0.000001 to 1000000, not " + units);
            require(pieces.isEmpty() && capsules.isEmpty(), "the units come before any piece or capsule");
            metresAUnit = 1 / units;
            return this;
        }

        /** Sets how far the joints of later pieces keep off the body and the floor. It begins as 1.5 cm. */
        public Builder thickness(float distance) {
            thickness = metres("thickness", distance);
            return this;
        }

        /** Adds a ribbon, lock of hair or chain. Its first joint is pinned, and each other hangs from the one before. */
        public Builder strand(Fabric fabric, int... joints) {
            return panel(fabric, joints);
        }

        /** Adds a chain that is pinned at both ends, such as a necklace. */
        public Builder loop(Fabric fabric, int... joints) {
            require(joints.length >= 3, "a loop needs at least 3 joints");
            check(joints);
            int half = (joints.length + 1) / 2;
            int first = particles.size();
            hang(fabric, IntStream.of(joints).limit(half).toArray());
            hang(
                    fabric,
                    IntStream.rangeClosed(1, joints.length - half)
                            .map(i -> joints[joints.length - i])
                            .toArray());
            return finish(fabric, first, List.of(link(first + half - 1, particles.size() - 1, 1)));
        }

        /** Adds strands of equally many joints, each sewn to the next, such as a cape. */
        public Builder panel(Fabric fabric, int[]... strands) {
            require(strands.length >= 1, "a panel needs a strand");
            return sew(fabric, strands, strands.length - 1);
        }

        /** Adds a panel whose last strand is also sewn to its first, such as a skirt. */
        public Builder tube(Fabric fabric, int[]... strands) {
            require(strands.length >= 3, "a tube needs at least 3 strands");
            return sew(fabric, strands, strands.length);
        }

        /** Adds a part of the body that runs from one joint to another. */
        public Builder capsule(int fromJoint, int toJoint, float radius) {
            return capsule(fromJoint, atRest(fromJoint), toJoint, atRest(toJoint), radius);
        }

        /**
         * Adds a part of the body between two points of the model at rest, each carried by a joint. A hanging joint that
         * is inside it at rest may stay as deep as that.
         */
        public Builder capsule(int fromJoint, Vector3fc from, int toJoint, Vector3fc to, float radius) {
            require(capsules.size() < MAX_CAPSULES, "a body has at most " + MAX_CAPSULES + " capsules");
            capsules.add(new Capsule(
                    fromJoint, within(fromJoint, from), toJoint, within(toJoint, to), metres("radius", radius)));
            return this;
        }

        /** Returns the cloth, once it has run the simulation to record the shapes of {@link Detail#BAKED}. */
        public Cloth build() {
            return new Cloth(new Weave(skeleton, metresAUnit, particles, pieces, threads, bends, capsules));
        }

        private Builder sew(Fabric fabric, int[][] strands, int seams) {
            int rows = strands[0].length;
            for (int[] strand : strands) {
                require(strand.length >= 2, "a strand needs at least 2 joints");
                require(strand.length == rows, "a panel's strands have " + rows + " and " + strand.length + " joints");
            }
            check(strands);
            int first = particles.size();
            for (int[] strand : strands) {
                hang(fabric, strand);
            }
            var sewn = new ArrayList<Link>();
            for (int row = 1; row < rows; row++) {
                for (int seam = 0; seam < seams; seam++) {
                    int next = (seam + 1) % strands.length;
                    sewn.add(link(first + seam * rows + row, first + next * rows + row, SEAM_FIRMNESS));
                }
            }
            return finish(fabric, first, List.copyOf(sewn));
        }

        private void check(int[]... strands) {
            var taken = new HashSet<Integer>();
            for (int[] strand : strands) {
                for (int i = 0; i < strand.length; i++) {
                    float length = i == 0 ? 1 : apart(strand[i - 1], strand[i]);
                    String joint = "the joint " + Wording.quote(skeleton.names().get(known(strand[i])));
                    require(!hanging.get(strand[i]) && taken.add(strand[i]), joint + " hangs twice");
                    require(length >= SHORTEST_METRES, joint + " is in the same place as the one that it hangs from");
                    require(
                            particles.size() + taken.size() <= MAX_JOINTS,
                            "at most " + MAX_JOINTS + " joints may hang");
                }
            }
        }

        private void hang(Fabric fabric, int[] joints) {
            float chord = 2 * (float) Math.sin(Math.toRadians(fabric.swingDegrees() / 2.0));
            float reach = 0;
            for (int i = 0; i < joints.length; i++) {
                float length = i == 0 ? 0 : apart(joints[i - 1], joints[i]);
                reach += length;
                int index = particles.size();
                hanging.set(joints[i]);
                particles.add(new Particle(joints[i], length, reach, reach * chord));
                if (i >= 1) {
                    threads.add(link(index - 1, index, 1));
                }
                if (i >= 2 && fabric.bending() > 0) {
                    bends.add(link(index - 2, index, fabric.bending() * FIRMEST_BEND));
                }
            }
        }

        private Builder finish(Fabric fabric, int first, List<Link> seams) {
            threads.addAll(seams);
            pieces.add(
                    new Piece(fabric, first, particles.size(), thickness, fabric.kept(Simulation.STEP_SECONDS), seams));
            return this;
        }

        private Link link(int one, int other, float firmness) {
            Particle a = particles.get(one);
            Particle b = particles.get(other);
            return new Link(one, other, apart(a.joint(), b.joint()), a.isPin() ? 0 : b.isPin() ? 1 : 0.5f, firmness);
        }

        private float apart(int joint, int other) {
            return atRest(joint).distance(atRest(other)) * metresAUnit;
        }

        private Vector3f atRest(int joint) {
            return rest.position(known(joint), new Vector3f());
        }

        private Vector3f within(int joint, Vector3fc point) {
            Vector3f local =
                    rest.transform(known(joint), new Matrix4x3f()).invert().transformPosition(point, new Vector3f());
            require(local.isFinite(), "a capsule's end is not a number, or is on a joint that is scaled to nothing");
            return local;
        }

        private int known(int joint) {
            require(joint >= 0 && joint < skeleton.jointCount(), "the skeleton has no joint number " + joint);
            return joint;
        }

        private float metres(String name, float units) {
            float metres = units * metresAUnit;
            require(metres >= 0 && metres <= 10, "a " + name + " is from 0 to 10 metres, not " + metres);
            return metres;
        }

        private static void require(boolean holds, String problem) {
            if (!holds) {
                throw new ProblemException(problem);
            }
        }
    }
}
