package dev.kumite.view.avatar;

import dev.kumite.anim.Pose;
import dev.kumite.anim.Skeleton;
import dev.kumite.anim.graph.Descriptor;
import dev.kumite.anim.graph.Parameters;
import dev.kumite.anim.graph.Signals;
import dev.kumite.anim.matching.Databases;
import dev.kumite.anim.matching.MatchingPlayer;

/** Gets about by motion matching, in the database for its health and manner. */
final class MatchingLegwork implements Legwork {
    private static final Descriptor DESCRIPTOR = Descriptor.EMPTY
            .with("velocityX", 0)
            .with("velocityZ", 0)
            .with("heading", 0)
            .with("database", 0);
    private static final int VELOCITY_X = DESCRIPTOR.index("velocityX");
    private static final int VELOCITY_Z = DESCRIPTOR.index("velocityZ");
    private static final int HEADING = DESCRIPTOR.index("heading");
    private static final int DATABASE = DESCRIPTOR.index("database");
    private static final String WELL = "well";
    private static final String INJURED = "injured";

    /** Over this many of the base body's metres a second, nobody sneaks or keeps a guard up. */
    private static final float TOP_CAREFUL_SPEED = 2.4f;

    private final Databases databases;
    private final MatchingPlayer player;
    private final Course course;
    private final float legScale;
    private final Parameters asked = DESCRIPTOR.newParameters();

    MatchingLegwork(Databases databases, Stature stature, Course course) {
        requireAll(databases);
        this.databases = databases;
        this.course = course;
        legScale = stature.legScale;
        player = new MatchingPlayer(databases, DESCRIPTOR)
                .scaled(stature.metresAUnit)
                .lockingFeet(false);
    }

    /** Refuses now what would otherwise be refused when a flag is first set. */
    static void requireAll(Databases databases) {
        for (Manner manner : Manner.values()) {
            databases.choose(WELL, manner.word);
            databases.choose(INJURED, manner.word);
        }
    }

    @Override
    public Skeleton skeleton() {
        return player.skeleton();
    }

    @Override
    public void restart() {
        player.restart();
    }

    @Override
    public void advance(float seconds, Parameters parameters, Signals signals) {
        Manner manner = Manner.of(course);
        if (manner != Manner.SPRINT && course.speed > TOP_CAREFUL_SPEED * legScale) {
            manner = Manner.NEUTRAL;
        }
        asked.set(DATABASE, databases.choose(course.has(Avatar.INJURED) ? INJURED : WELL, manner.word));
        asked.set(VELOCITY_X, course.speed * (float) Math.sin(course.facing));
        asked.set(VELOCITY_Z, course.speed * (float) Math.cos(course.facing));
        asked.set(HEADING, course.facing);
        player.advance(seconds, asked, signals);
    }

    @Override
    public void sample(Pose into) {
        player.sample(into);
    }
}
