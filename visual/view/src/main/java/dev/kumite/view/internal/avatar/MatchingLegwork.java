package dev.kumite.view.internal.avatar;

import dev.kumite.anim.Pose;
import dev.kumite.anim.Skeleton;
import dev.kumite.anim.graph.Descriptor;
import dev.kumite.anim.graph.Parameters;
import dev.kumite.anim.graph.Signals;
import dev.kumite.anim.matching.Databases;
import dev.kumite.anim.matching.MatchingPlayer;
import dev.kumite.view.avatar.Avatar;

/** Gets about by motion matching, in the database for its health and manner. */
final class MatchingLegwork implements Legwork {
    private static final Descriptor DESCRIPTOR = MatchingPlayer.PARAMETERS;
    private static final int VELOCITY_X = DESCRIPTOR.index("velocityX");
    private static final int VELOCITY_Z = DESCRIPTOR.index("velocityZ");
    private static final int HEADING = DESCRIPTOR.index("heading");
    private static final int WANTED_X = DESCRIPTOR.index("wantedX");
    private static final int WANTED_Z = DESCRIPTOR.index("wantedZ");
    private static final int WANTED_HEADING = DESCRIPTOR.index("wantedHeading");
    private static final int WANTED_TURN_RATE = DESCRIPTOR.index("wantedTurnRate");
    private static final int AI_X = DESCRIPTOR.index("aiX");
    private static final int AI_Z = DESCRIPTOR.index("aiZ");
    private static final int AI_HEADING = DESCRIPTOR.index("aiHeading");
    private static final int AI_SHARE = DESCRIPTOR.index("aiShare");
    private static final int DATABASE = DESCRIPTOR.index("database");
    private static final String WELL = "well";
    private static final String INJURED = "injured";

    /** Over this many of the base body's metres a second, nobody sneaks or keeps a guard up. */
    private static final float TOP_CAREFUL_SPEED = 2.4f;

    /** A puppet's wishes are unknown, so it is taken to want the speed that it will have in this long. */
    private static final float FORESIGHT_SECONDS = 0.15f;

    /** A sharper turn will soon be over. Foreseen in full, it would curl the way ahead up into a walk's. */
    private static final float MAX_TURN_RATE = 2;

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
        float x = (float) Math.sin(course.facing);
        float z = (float) Math.cos(course.facing);

        asked.set(VELOCITY_X, course.speed * x);
        asked.set(VELOCITY_Z, course.speed * z);
        asked.set(HEADING, course.facing);
        if (course.hasIntent) {
            askForWhatIsIntended();
        } else {
            askToGoOn(x, z);
        }
        player.advance(seconds, asked, signals);
    }

    private void askForWhatIsIntended() {
        asked.set(WANTED_X, course.intended.x);
        asked.set(WANTED_Z, course.intended.z);
        asked.set(WANTED_HEADING, course.facingAt(course.intended));
        asked.set(WANTED_TURN_RATE, 0);
        asked.set(AI_X, course.guided.x);
        asked.set(AI_Z, course.guided.z);
        asked.set(AI_HEADING, course.facingAt(course.guided));
        asked.set(AI_SHARE, course.guidedShare);
    }

    private void askToGoOn(float x, float z) {
        float wanted = Math.max(0, course.speed + FORESIGHT_SECONDS * course.acceleration);
        asked.set(WANTED_X, wanted * x);
        asked.set(WANTED_Z, wanted * z);
        asked.set(WANTED_HEADING, course.facing);
        asked.set(WANTED_TURN_RATE, Amounts.within(course.turnRate, MAX_TURN_RATE));
        asked.set(AI_SHARE, 0);
    }

    @Override
    public void sample(Pose into) {
        player.sample(into);
    }
}
