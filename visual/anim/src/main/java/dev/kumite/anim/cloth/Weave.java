package dev.kumite.anim.cloth;

import dev.kumite.anim.ModelPose;
import dev.kumite.anim.Skeleton;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.joml.Matrix3f;
import org.joml.Vector3f;

/** A cloth as the solver reads it. Nothing changes it once it is made. */
final class Weave {
    static final int NONE = -1;

    final Skeleton skeleton;
    final float metresAUnit;
    final Particle[] particles;
    final Piece[] pieces;

    /** The links that are the cloth itself, along strands and between them. */
    final Link[] threads;

    /** The links that skip a particle, and so resist folding. */
    final Link[] bends;

    final Capsule[] capsules;

    /** For each particle, how far it keeps from the axis of each capsule. */
    final float[][] clearances;

    /** For each joint that does not hang, the nearest particle above it in the skeleton, or {@link #NONE}. */
    final int[] carriers;

    Weave(
            Skeleton skeleton,
            float metresAUnit,
            List<Particle> particles,
            List<Piece> pieces,
            List<Link> threads,
            List<Link> bends,
            List<Capsule> capsules) {
        this.skeleton = skeleton;
        this.metresAUnit = metresAUnit;
        this.particles = particles.toArray(Particle[]::new);
        this.pieces = pieces.toArray(Piece[]::new);
        this.threads = interleaved(threads);
        this.bends = interleaved(bends);
        this.capsules = capsules.toArray(Capsule[]::new);
        clearances = findClearances();
        carriers = findCarriers();
    }

    /** Returns the body in its rest pose, with no floor. */
    Stance atRest() {
        var rest = new Stance(this);
        rest.read(new ModelPose(skeleton), new Matrix3f().scaling(metresAUnit), -Stance.FURTHEST_METRES);
        return rest;
    }

    /** Orders links in batches that share no particle, so that the processor need not finish one to start the next. */
    private static Link[] interleaved(List<Link> links) {
        var ordered = new ArrayList<Link>();
        for (List<Link> left = links; !left.isEmpty(); ) {
            var used = new BitSet();
            var later = new ArrayList<Link>();
            for (Link link : left) {
                if (used.get(link.one()) || used.get(link.other())) {
                    later.add(link);
                } else {
                    used.set(link.one());
                    used.set(link.other());
                    ordered.add(link);
                }
            }
            left = later;
        }
        return ordered.toArray(Link[]::new);
    }

    private float[][] findClearances() {
        Stance rest = atRest();
        var found = new float[particles.length][capsules.length];
        for (Piece piece : pieces) {
            for (int i = piece.first(); i < piece.end(); i++) {
                for (int c = 0; c < capsules.length; c++) {
                    float modelled = Points.offSegment(rest.targets[i], rest.froms[c], rest.tos[c], new Vector3f())
                            .length();
                    found[i][c] = Math.min(modelled, capsules[c].radius() + piece.thickness());
                }
            }
        }
        return found;
    }

    private int[] findCarriers() {
        var found = new int[skeleton.jointCount()];
        Arrays.fill(found, NONE);
        for (int i = 0; i < particles.length; i++) {
            found[particles[i].joint()] = i;
        }
        for (int joint = 0; joint < found.length; joint++) {
            if (found[joint] == NONE && skeleton.parent(joint) != Skeleton.NONE) {
                found[joint] = found[skeleton.parent(joint)];
            }
        }
        for (Particle particle : particles) {
            found[particle.joint()] = NONE;
        }
        return found;
    }
}
