package dev.kumite.game.internal.hall;

import dev.kumite.core.Simulation;
import dev.kumite.game.internal.hall.Quarter.Seat;
import dev.kumite.view.avatar.Avatar;
import java.util.List;
import java.util.random.RandomGenerator;
import org.joml.Vector3f;

/** How a bot passes the time: it goes somewhere, does something there, and waits. It returns a greeting. */
public final class Stroll {
    private static final int SECOND = Simulation.TICKS_PER_SECOND;
    private static final float ARRIVED = 0.4f;
    private static final float NOTICE = 1.6f;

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
    private Errand errand = Errand.WAIT;
    private Quarter setOutIn;
    private float speed;
    private int ticksLeft;
    private int risingTicks;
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
            if (--ticksLeft <= 0) {
                setOut();
            }
        } else if (--ticksLeft <= 0
                || walker.room() != setOutIn
                || walker.place().distance(goal) < ARRIVED) {
            arrive();
        } else {
            walker.steer(goal.x - walker.place().x(), goal.z - walker.place().z(), speed);
        }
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
