package dev.kumite.game.internal.hall;

import dev.kumite.core.Simulation;
import dev.kumite.game.internal.hall.Quarter.Seat;
import dev.kumite.view.avatar.Avatar;
import java.util.List;
import java.util.random.RandomGenerator;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** How a bot passes the time: it goes somewhere, does something there, and waits. It returns a greeting. */
public final class Stroll {
    private static final int SECOND = Simulation.TICKS_PER_SECOND;
    private static final float ARRIVED = 0.4f;
    private static final float NOTICE = 1.6f;

    /** It keeps this far to the side of others, whom it looks for this far ahead, since it sees them a little in the past. */
    private static final float ELBOW_ROOM = 1;

    private static final float SIGHT_SECONDS = 0.8f;
    private static final float SWERVE = 3;

    /** It gives up on a place after this long, since it does not steer round furniture. */
    private static final int TRAVEL_TICKS = 12 * SECOND;

    private static final List<Float> SPEEDS = List.of(
            Avatar.SNEAK_SPEED,
            Avatar.WALK_SPEED,
            Avatar.WALK_SPEED,
            Avatar.WALK_SPEED,
            Avatar.RUN_SPEED,
            Avatar.RUN_SPEED,
            Avatar.SPRINT_SPEED);

    private final Presence<?> self;
    private final Walker walker;
    private final RandomGenerator random;
    private final List<String> emotes;
    private final Vector3f goal = new Vector3f();
    private final Vector3f ahead = new Vector3f();
    private final Vector3f toward = new Vector3f();
    private final Vector3f way = new Vector3f();
    private Errand errand = Errand.WAIT;
    private Quarter setOutIn;
    private float speed;
    private int ticksLeft;
    private int risingTicks;
    private int jostledTicks;
    private boolean emoted;

    private enum Errand {
        WAIT,
        EMOTE,
        SIT,
        GATE
    }

    /** Takes the bot, and the emotes that it knows. */
    public Stroll(Presence<?> self, RandomGenerator random, List<String> emotes) {
        this.self = self;
        this.random = random;
        this.emotes = emotes;
        walker = self.walker;
        setOutIn = walker.room();
        ticksLeft = random.nextInt(2 * SECOND);
    }

    /** Returns false while it is getting up. */
    public boolean isAble() {
        return risingTicks == 0;
    }

    /** Stops where it is for a while. */
    public void pause(int ticks) {
        errand = Errand.WAIT;
        ticksLeft = ticks;
        risingTicks = 0;
        walker.steer(0, 0, 0);
    }

    /** Steers for one tick. */
    public void tick() {
        risingTicks = Math.max(0, risingTicks - 1);
        if (errand == Errand.WAIT) {
            if (--ticksLeft <= 0 || isJostled()) {
                setOut();
            }
        } else if (--ticksLeft <= 0
                || walker.room() != setOutIn
                || walker.place().distance(goal) < ARRIVED) {
            arrive();
        } else {
            makeWay();
        }
    }

    /** Two that have stopped on one spot, or made for one seat, each think the other later. The higher id moves on. */
    private boolean isJostled() {
        Neighbour near = self.nearest(walker.place().x(), walker.place().z(), 2 * Quarter.BODY_RADIUS);
        jostledTicks = near != null && near.id() < self.client.id() ? jostledTicks + 1 : 0;
        return jostledTicks > SECOND / 2;
    }

    /** Heads for its goal round whoever is in the way, and stops short of a goal that somebody is at. */
    private void makeWay() {
        Vector3fc place = walker.place();
        goal.sub(place, ahead).normalize();
        way.set(ahead);
        float sight = ELBOW_ROOM + SIGHT_SECONDS * speed;
        float pace = speed;
        for (int i = 0; i < self.others.size(); i++) {
            Vector3fc feet = self.others.get(i).feet();
            float distance = feet.sub(place, toward).length();
            float aside = toward.z * ahead.x - toward.x * ahead.z;
            if (distance < sight && toward.dot(ahead) > 0 && Math.abs(aside) < ELBOW_ROOM) {
                if (distance < ELBOW_ROOM && feet.distance(goal) < ELBOW_ROOM) {
                    arrive();
                    return;
                }
                float swerve = Math.copySign(SWERVE * (1 - distance / sight), aside);
                way.add(swerve * ahead.z, 0, -swerve * ahead.x);
                pace = Math.min(pace, Math.max(Avatar.SNEAK_SPEED, distance / SIGHT_SECONDS));
            }
        }
        walker.steer(way.x, way.z, pace);
    }

    /** Returns any emote that has been aimed at it, if it is free to. */
    public void greetBack() {
        for (int i = 0; i < self.others.size(); i++) {
            Neighbour other = self.others.get(i);
            String greeting = other.takeGreeting(self.client.id());
            if (!greeting.isEmpty() && emotes.contains(greeting) && self.card().isFree()) {
                pause(4 * SECOND);
                walker.face(other.feet());
                // At nobody, or two bots would greet each other for ever.
                emote(greeting);
            }
        }
    }

    private void setOut() {
        Quarter room = walker.room();
        setOutIn = room;
        if (emoted) {
            self.act(Presence.STOP, null);
            emoted = false;
        }
        risingTicks = walker.sits() ? 3 * SECOND / 2 : 0;
        walker.stand();
        speed = SPEEDS.get(random.nextInt(SPEEDS.size()));
        walker.sneak(speed == Avatar.SNEAK_SPEED);
        ticksLeft = TRAVEL_TICKS;
        int chance = random.nextInt(12);
        errand = chance == 0 ? Errand.GATE : chance < 5 ? Errand.SIT : Errand.EMOTE;
        if (errand == Errand.GATE) {
            goal.set(room.gateX(), 0, -room.halfDepth - 1);
        } else if (errand == Errand.SIT) {
            Seat seat = room.seats().get(random.nextInt(room.seats().size()));
            goal.set(seat.x(), 0, seat.z() + 2 * ARRIVED);
        } else {
            goal.set(
                    random.nextFloat(-0.85f, 0.85f) * room.halfWidth,
                    0,
                    random.nextFloat(-0.6f, 0.7f) * room.halfDepth);
        }
    }

    private void arrive() {
        Seat seat = errand == Errand.SIT ? self.freeSeat(NOTICE) : null;
        pause(random.nextInt(3 * SECOND, 7 * SECOND) * (seat == null ? 1 : 3));
        walker.sneak(false);
        if (seat != null) {
            walker.sit(seat);
        } else if (!emotes.isEmpty()) {
            walker.face(goal.add(random.nextFloat(-3, 3), 0, 3));
            emote(emotes.get(random.nextInt(emotes.size())));
        }
    }

    private void emote(String name) {
        self.act(name, null);
        emoted = true;
    }
}
