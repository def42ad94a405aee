package dev.kumite.game.internal.hall;

import dev.kumite.lobby.Action;
import dev.kumite.lobby.ActorState;
import dev.kumite.lobby.Identity;
import dev.kumite.view.avatar.Avatar;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A neighbour with a body: the lobby's puppet, passed on to an avatar. */
public final class Figure extends Neighbour {
    /** Its distance from the player, squared, when the crowd was last sorted. */
    float distance;

    private final Wardrobe wardrobe;
    private Wardrobe.@Nullable Outfit outfit;
    private int owedTicks;

    /** Makes one for the pool, which has no body until it appears. */
    public Figure(Wardrobe wardrobe) {
        this.wardrobe = wardrobe;
    }

    /** Returns its body. */
    public Avatar avatar() {
        return Objects.requireNonNull(outfit).avatar();
    }

    /** Lets a tick pass without posing it. */
    void age() {
        owedTicks++;
    }

    /** Brings its pose up to date, if it is at least this many ticks old. */
    void pose(int afterTicks) {
        if (owedTicks >= afterTicks) {
            avatar().advance(owedTicks * Walker.TICK_SECONDS);
            owedTicks = 0;
        }
    }

    @Override
    public void describe(Identity who) {
        super.describe(who);
        outfit = wardrobe.change(outfit, card(), id());
    }

    @Override
    public void place(ActorState at, boolean snap) {
        super.place(at, snap);
        avatar().place(feet().x(), feet().y(), feet().z(), (float) at.heading());
        avatar().velocity((float) at.velocityX(), (float) at.velocityZ());
        if (snap) {
            avatar().snap();
            owedTicks = Crowd.SLOWEST_TICKS;
        }
    }

    @Override
    public void flags(int first, int second) {
        super.flags(first, second);
        avatar().flags(first);
    }

    @Override
    public void act(Action action, float secondsAgo) {
        super.act(action, secondsAgo);
        if (action.name().equals(Presence.STOP)) {
            avatar().stopAction();
        } else {
            avatar().act(action.name(), secondsAgo);
        }
    }

    @Override
    public void variables(float[] values) {
        avatar().variables().writeAll(values);
    }

    @Override
    public void move(long key, double phase) {
        avatar().follow(key, (float) phase);
    }

    @Override
    public void vanish() {
        wardrobe.putBack(Objects.requireNonNull(outfit));
        outfit = null;
    }
}
