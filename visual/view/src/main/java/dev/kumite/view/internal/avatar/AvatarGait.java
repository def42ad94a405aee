package dev.kumite.view.internal.avatar;

import dev.kumite.anim.graph.Descriptor;
import dev.kumite.anim.graph.Parameters;
import dev.kumite.anim.moveset.BipedGait;
import dev.kumite.anim.moveset.Facet;
import dev.kumite.anim.moveset.Gait;
import dev.kumite.anim.moveset.MoveSet;
import dev.kumite.anim.moveset.Query;
import dev.kumite.anim.moveset.Role;
import dev.kumite.anim.moveset.Row;
import dev.kumite.anim.moveset.Scorer;

/** What an avatar asks of a move set: a biped's roles, in its manner, and the start or stop that suits how it moved. */
final class AvatarGait implements Gait {
    static final Descriptor DESCRIPTOR = Descriptor.EMPTY.with("speed", 0).with("turnRate", 0);
    private static final int SPEED = DESCRIPTOR.index("speed");
    private static final int TURN_RATE = DESCRIPTOR.index("turnRate");

    /** A miss in speed makes feet slide, and one in turn rate does not, so it counts for this many times more. */
    private static final double SPEED_WEIGHT = 20;

    /** What the row that is playing gains, so that it does not flicker with another that is as good. */
    private static final double LOYALTY = 0.04;

    static final Scorer SCORER = (row, query, terms) -> {
        Scorer.STANDARD.score(row, query, terms);
        terms.add("pace", -SPEED_WEIGHT * miss(row, query.speed()));
        terms.add("playing", row.equals(query.playing()) ? LOYALTY : 0);
    };

    private static final Facet LEFT = Facet.of("foot", "left");
    private static final Facet RIGHT = Facet.of("foot", "right");
    private static final Facet HARD = Facet.of("effort", "hard");
    private static final double DECISIVE = 1000;
    private static final double NUDGE = 0.1;

    /** In the base body's metres and seconds. Under both, it eases into and out of its loops with no start or stop. */
    private static final float GENTLE_SPEED = 0.6f;

    private static final float GENTLE_ACCELERATION = 1;
    private static final float HARD_SPEED = 1.9f;

    private final Course course;
    private final float legScale;
    private final Gait biped;
    private final double topSneakSpeed;
    private final double topFightSpeed;

    AvatarGait(MoveSet set, Course course, float legScale) {
        this.course = course;
        this.legScale = legScale;
        biped = new BipedGait(DESCRIPTOR, legScale);
        topSneakSpeed = topSpeed(set, Manner.SNEAK);
        topFightSpeed = topSpeed(set, Manner.FIGHT);
    }

    private static double topSpeed(MoveSet set, Manner manner) {
        return set.rows().stream()
                .filter(row -> row.has(manner.facet))
                .mapToDouble(Row::highestSpeed)
                .max()
                .orElse(0);
    }

    /** Returns how far a speed is from those that a row can play at. */
    static double miss(Row row, double speed) {
        return Math.max(0, Math.max(row.lowestSpeed() - speed, speed - row.highestSpeed()));
    }

    @Override
    public void ask(Parameters parameters, Query query) {
        parameters.set(SPEED, course.speed);
        parameters.set(TURN_RATE, course.turnRate);
        biped.ask(parameters, query);
        Manner manner = Manner.of(course);
        query.prefer(
                        Manner.SNEAK.facet,
                        manner == Manner.SNEAK && query.speed() <= topSneakSpeed ? DECISIVE : -DECISIVE)
                .prefer(
                        Manner.FIGHT.facet,
                        manner == Manner.FIGHT && query.speed() <= topFightSpeed ? DECISIVE : -DECISIVE)
                .prefer(Manner.SPRINT.facet, manner == Manner.SPRINT ? NUDGE : -NUDGE);
        if (query.speed() < GENTLE_SPEED && course.acceleration < GENTLE_ACCELERATION * legScale) {
            query.prefer(Role.START.facet(), -DECISIVE);
        }
        Row playing = query.playing();
        if (playing != null && playing.playsOnce() && query.phase() < 1) {
            keep(playing, query);
        } else if (playing != null) {
            choose(playing, query);
        }
    }

    private static void keep(Row playing, Query query) {
        query.prefer(playing.has(RIGHT) ? RIGHT : LEFT, 1).prefer(HARD, playing.has(HARD) ? 1 : -1);
    }

    private void choose(Row playing, Query query) {
        double sinceLeftLanded = playing.playsOnce() ? 0 : (query.phase() - playing.footPhase() + 1) % 1;
        query.prefer(sinceLeftLanded < 0.5 ? LEFT : RIGHT, 1)
                .prefer(HARD, course.recentSpeed > HARD_SPEED * legScale ? 1 : -1);
        query.prefer(Role.STOP.facet(), course.recentSpeed < GENTLE_SPEED * legScale ? -DECISIVE : 0);
    }
}
