package dev.kumite.anim.matching;

import dev.kumite.anim.Pose;
import dev.kumite.anim.Skeleton;
import dev.kumite.anim.graph.Descriptor;
import dev.kumite.anim.graph.Motion;
import dev.kumite.anim.graph.Parameters;
import dev.kumite.anim.graph.Signals;
import dev.kumite.anim.internal.Limits;
import dev.kumite.core.problem.ProblemException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * Moves one character by motion matching. The game moves and turns the character; the pose stays on the spot and faces ahead, with
 * its planted feet held still in the world. Each setter returns this object, and is for before it first plays. Playing allocates
 * nothing. Not thread-safe.
 *
 * <p>Its parameters are in the world's axes, in metres, seconds and radians. A heading of h faces (sin h, cos h) in x and z. A
 * value that is no number counts as 0, or for the heading and the database as no change.
 *
 * <ul>
 *   <li>{@code velocityX}, {@code velocityZ} and {@code heading} are how the character really moves.
 *   <li>{@code wantedX}, {@code wantedZ}, {@code wantedHeading} and {@code wantedTurnRate} are what the player asks for. In a
 *       descriptor without them, the character is expected to go on as it is going.
 *   <li>{@code aiX}, {@code aiZ}, {@code aiHeading} and {@code aiTurnRate} are what an AI asks for, and {@code aiShare}, from 0 to 1,
 *       is how much that counts. They may be left out together.
 *   <li>{@code database} is an index of the {@link Databases}, and may be left out. One that is out of range changes nothing.
 * </ul>
 */
public final class MatchingPlayer implements Motion {
    private static final String DATABASE = "database";

    /** Every parameter that a player reads, each 0 by default. */
    public static final Descriptor PARAMETERS = everyParameter();

    /** The time from one search to the next. */
    private static final float SEARCH_SECONDS = 0.1f;

    /** A frame is not jumped to with less than this left of its passage, nor with less than the second when one has run out. */
    private static final float LEAD_SECONDS = 0.2f;

    private static final float FRESH_LEAD_SECONDS = 0.5f;

    /** A jump must save this much, and this share of the cost of playing on, and go further than this within a passage. */
    private static final float JUMP_COST = 0.05f;

    private static final float JUMP_SHARE = 0.1f;
    private static final float NEAR_SECONDS = 0.2f;

    private static final float MIN_RATE = 0.7f;
    private static final float MAX_RATE = 1.4f;
    private static final float RATE_HALF_LIFE = 0.05f;

    /** A clip that goes slower than this, in metres a second, plays as it was made. */
    private static final float PACED_SPEED = 0.15f;

    private static final float MOMENT_SECONDS = 1 / 120f;
    private static final float ROUNDING_SECONDS = 1e-4f;

    private final Databases databases;
    private final int databaseParameter;
    private final Steering steering;
    private final History history = new History();
    private final Inertia inertia;
    private final Footing footing;
    private final float[] query = new float[Layout.SIZE];
    private final Pose shown;
    private final Pose[] spare = new Pose[4];
    private boolean locksFeet = true;
    private Database database;
    private Reel reel;
    private float seconds;
    private float rate = 1;
    private float sinceSearch;
    private boolean started;

    /**
     * Makes a player that reads parameters of a descriptor, such as {@link #PARAMETERS}.
     *
     * @throws ProblemException if that lacks the first group of parameters, or has only a part of another
     */
    public MatchingPlayer(Databases databases, Descriptor descriptor) {
        this.databases = databases;
        database = databases.get(0);
        reel = database.reelOf(0);
        databaseParameter = descriptor.names().indexOf(DATABASE);
        steering = new Steering(descriptor, database.body.unit);
        Skeleton skeleton = database.body.rig.skeleton();
        inertia = new Inertia(skeleton);
        shown = skeleton.newPose();
        footing = new Footing(database.body, shown);
        Arrays.setAll(spare, unused -> skeleton.newPose());
        reel.sample(0, shown);
    }

    private static Descriptor everyParameter() {
        Descriptor all = Descriptor.EMPTY;
        for (String name : Stream.of(Steering.ACTUAL, Steering.WANTED, Steering.AI, List.of(DATABASE))
                .flatMap(List::stream)
                .toList()) {
            all = all.with(name, 0);
        }
        return all;
    }

    /** Sets how many metres of the world one of the skeleton's units is drawn as. It is 1 by default. */
    public MatchingPlayer scaled(float metresAUnit) {
        steering.metre = database.body.unit / Limits.within("the scale", metresAUnit, 1e-6f, 1e6f);
        return this;
    }

    /** Sets the time in which the game closes half of the gap to the wanted velocity and heading. It is 0.15 s by default. */
    public MatchingPlayer responding(float halfLifeSeconds) {
        steering.halfLife = Limits.within("the half-life", halfLifeSeconds, 0.001f, 10);
        return this;
    }

    /** Sets whether planted feet are held still, as they are by default. */
    public MatchingPlayer lockingFeet(boolean locks) {
        locksFeet = locks;
        return this;
    }

    @Override
    public Skeleton skeleton() {
        return shown.skeleton();
    }

    /** Lets go of the past, as after a teleport: the next advance shows at once the frame that best follows the way ahead. */
    @Override
    public void restart() {
        started = false;
    }

    @Override
    public void advance(float step, Parameters parameters, Signals signals) {
        Limits.requireStep(step);
        if (!started) {
            start(parameters);
        }
        steering.read(parameters, step);
        Database chosen = chosen(parameters);
        boolean runsOut = !reel.loops && seconds + step * rate > reel.duration();
        if (chosen != database || runsOut || sinceSearch >= SEARCH_SECONDS - ROUNDING_SECONDS) {
            search(chosen, parameters, runsOut);
        }
        play(step);
    }

    private Database chosen(Parameters parameters) {
        float index = databaseParameter < 0 ? 0 : parameters.get(databaseParameter);
        return index >= 0 && index < databases.names().size() ? databases.get((int) index) : database;
    }

    /** With no pose to continue, only the way ahead counts. */
    private void start(Parameters parameters) {
        database = chosen(parameters);
        steering.start(parameters);
        steering.read(parameters, 0);
        steering.foresee(parameters, query);
        database.scale(query, 0, Layout.FOOT_POSITIONS);
        moveTo(database.index.bestAhead(query, Math.min(FRESH_LEAD_SECONDS, database.longestSeconds)));
        history.start(reel, seconds);
        inertia.clear();
        footing.clear();
        rate = pace();
        sinceSearch = 0;
        started = true;
    }

    private void search(Database chosen, Parameters parameters, boolean runsOut) {
        sinceSearch = Math.max(0, sinceSearch - SEARCH_SECONDS) % SEARCH_SECONDS;
        int playing = frame();
        reel.present(playing, query);
        steering.foresee(parameters, query);
        history.recall(query);
        chosen.scale(query, 0, Layout.SIZE);
        boolean same = chosen == database;
        float lead = Math.min(runsOut ? FRESH_LEAD_SECONDS : LEAD_SECONDS, chosen.longestSeconds);
        int best = chosen.nearest(query, lead, same ? playing : Database.NONE);
        if (best != Database.NONE && (!same || runsOut || isWorthAJump(playing, best))) {
            database = chosen;
            jumpTo(best);
        }
    }

    private boolean isWorthAJump(int playing, int best) {
        boolean near = database.reelOf(best) == reel && reel.apart(seconds, reel.secondsOf(best)) < NEAR_SECONDS;
        return !near
                && database.index.cost(query, best) + JUMP_COST
                        < (1 - JUMP_SHARE) * database.index.cost(query, playing);
    }

    private void jumpTo(int frame) {
        reel.sample(seconds, spare[0]);
        reel.sample(seconds + MOMENT_SECONDS * rate, spare[1]);
        moveTo(frame);
        reel.sample(seconds, spare[2]);
        reel.sample(seconds + MOMENT_SECONDS * rate, spare[3]);
        inertia.jump(spare[0], spare[1], spare[2], spare[3], MOMENT_SECONDS);
    }

    private void moveTo(int frame) {
        reel = database.reelOf(frame);
        seconds = reel.secondsOf(frame);
    }

    private void play(float step) {
        sinceSearch += step;
        float played = Math.min(step * rate, Float.MAX_VALUE);
        seconds = reel.within(seconds + played);
        rate += (pace() - rate) * Steering.closed(step, RATE_HALF_LIFE);
        history.record(reel, seconds, played);
        inertia.advance(step);
        reel.sample(seconds, shown);
        inertia.apply(shown);
        if (locksFeet) {
            footing.apply(Math.min(step, 1), steering, reel, seconds);
        }
    }

    /** Returns the rate at which the clip's strides would cover the ground that the character does. */
    private float pace() {
        float own = reel.speed(seconds);
        return own < PACED_SPEED ? 1 : Math.max(MIN_RATE, Math.min(MAX_RATE, steering.velocity.length() / own));
    }

    @Override
    public void sample(Pose into) {
        into.set(shown);
    }

    /** Returns the database that is playing. */
    public Database database() {
        return database;
    }

    /** Returns the frame of that database that is playing. */
    public int frame() {
        return reel.frameAt(seconds);
    }
}
