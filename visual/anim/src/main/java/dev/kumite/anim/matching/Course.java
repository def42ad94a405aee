package dev.kumite.anim.matching;

import org.joml.Vector3f;

/** Where the character stands and how it faces, at each frame of a passage. It goes on past the end. */
final class Course {
    /** The spread of the smoothing that takes the sway out of the hips' path, and the swing out of their facing. */
    private static final float PATH_SECONDS = 0.15f;

    private static final float FACING_SECONDS = 0.25f;

    /** A place on the floor, and a heading in radians that is not wrapped. */
    record Spot(float x, float z, float heading) {
        /** Returns where a spot that is seen from this one is. */
        Spot then(Spot step) {
            Vector3f place = toWorld(new Vector3f(step.x, 0, step.z));
            return new Spot(place.x, place.z, heading + step.heading);
        }

        /** Returns another spot as it is seen from this one. */
        Spot sees(Spot other) {
            Vector3f place = toLocal(new Vector3f(other.x, 0, other.z));
            return new Spot(place.x, place.z, other.heading - heading);
        }

        Vector3f toWorld(Vector3f point) {
            return point.rotateY(heading).add(x, 0, z);
        }

        Vector3f toLocal(Vector3f point) {
            return point.sub(x, 0, z).rotateY(-heading);
        }
    }

    private final Spot[] spots;
    private final boolean loops;

    private Course(Spot[] spots, boolean loops) {
        this.spots = spots;
        this.loops = loops;
    }

    /** Follows what a passage that was made in place declares. The side is -1 for its mirror image, and otherwise 1. */
    static Course declared(Passage passage, int side, int steps, float stepSeconds) {
        var spots = new Spot[steps + 1];
        spots[0] = new Spot(0, 0, 0);
        float turn = side * passage.turnRate * stepSeconds;
        float way = side * passage.direction + turn / 2;
        for (int step = 0; step < steps; step++) {
            float length = stepSeconds * (passage.speed + (passage.endSpeed - passage.speed) * (step + 0.5f) / steps);
            spots[step + 1] =
                    spots[step].then(new Spot(length * (float) Math.sin(way), length * (float) Math.cos(way), turn));
        }
        return new Course(spots, passage.loops);
    }

    /** Follows hips, from where they are and which way they face at each frame. */
    static Course under(float[] x, float[] z, float[] headings, float stepSeconds, boolean loops) {
        float[] unwrapped = headings.clone();
        for (int frame = 1; frame < unwrapped.length; frame++) {
            unwrapped[frame] = unwrapped[frame - 1] + Angles.between(headings[frame - 1], headings[frame]);
        }
        var spots = new Spot[x.length];
        for (int frame = 0; frame < spots.length; frame++) {
            spots[frame] = new Spot(
                    smoothed(x, frame, PATH_SECONDS / stepSeconds),
                    smoothed(z, frame, PATH_SECONDS / stepSeconds),
                    smoothed(unwrapped, frame, FACING_SECONDS / stepSeconds));
        }
        return new Course(spots, loops);
    }

    /** Fits a line to the values near a frame. Unlike a mean, that keeps the speed right up to the ends. */
    private static float smoothed(float[] values, int frame, float spreadFrames) {
        int reach = (int) Math.min(values.length, Math.ceil(3 * spreadFrames));
        double total = 0;
        double sumT = 0;
        double sumTt = 0;
        double sumV = 0;
        double sumTv = 0;
        for (int t = Math.max(-reach, -frame); t <= reach && frame + t < values.length; t++) {
            double weight = Math.exp(-0.5 * t * t / (spreadFrames * spreadFrames));
            total += weight;
            sumT += weight * t;
            sumTt += weight * t * t;
            sumV += weight * values[frame + t];
            sumTv += weight * t * values[frame + t];
        }
        return (float) ((sumTt * sumV - sumT * sumTv) / (total * sumTt - sumT * sumT));
    }

    /** Past the end a loop repeats, and anything else goes on as it was going. */
    Spot at(int frame) {
        int last = spots.length - 1;
        Spot spot = spots[Math.min(frame, last)];
        for (int beyond = last; beyond < frame; beyond++) {
            int like = loops ? beyond % last : last - 1;
            spot = spot.then(spots[like].sees(spots[like + 1]));
        }
        return spot;
    }
}
