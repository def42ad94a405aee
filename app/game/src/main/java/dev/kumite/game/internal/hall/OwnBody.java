package dev.kumite.game.internal.hall;

import dev.kumite.view.avatar.Avatar;
import org.jspecify.annotations.Nullable;

/** The person's own avatar. It follows their walker, and what it plays is published for their puppets to follow. */
public final class OwnBody {
    private static final int LOOK_YAW = Avatar.DESCRIPTOR.index("lookYaw");
    private static final float NOTICE = 3;

    /** The head turns this far at most, and not at all toward what is further round than the other. */
    private static final float WIDEST_LOOK = 1;

    private static final float WIDEST_NOTICE = 1.9f;
    private static final float LOOK_EAGERNESS = 0.12f;

    private final Presence<Figure> self;
    private final Wardrobe wardrobe;
    private Wardrobe.Outfit outfit;
    private Card worn;
    private String looping = "";

    /** Dresses it as the person's card says. */
    public OwnBody(Presence<Figure> self, Wardrobe wardrobe) {
        this.self = self;
        this.wardrobe = wardrobe;
        worn = self.card();
        outfit = wardrobe.change(null, worn, 0);
        tick();
    }

    /** Returns it. */
    public Avatar avatar() {
        return outfit.avatar();
    }

    /** Plays an emote here and for everybody else, at somebody or with null at nobody. One that loops is ended again. */
    public void emote(String name, @Nullable Neighbour target) {
        if (name.equals(looping)) {
            avatar().stopAction();
        } else if (avatar().act(name)) {
            self.act(name, target);
            looping = wardrobe.style.loops(name) ? name : "";
        }
    }

    /** Moves, animates and publishes for one tick. */
    public void tick() {
        if (!worn.equals(self.card())) {
            worn = self.card();
            outfit = wardrobe.change(outfit, worn, 0);
        }
        Avatar avatar = avatar();
        if (self.move(avatar.canMove())) {
            avatar.snap();
        }
        Walker walker = self.walker;
        avatar.place(walker.place().x(), 0, walker.place().z(), walker.heading());
        avatar.velocity(walker.velocity().x(), walker.velocity().z());
        walker.confide(avatar);
        avatar.flags(walker.flags());
        look(avatar);
        avatar.advance(Walker.TICK_SECONDS);
        if (!looping.isEmpty() && (avatar.action().isEmpty() || !worn.isFree())) {
            looping = "";
            avatar.stopAction();
            self.act(Presence.STOP, null);
        }
        self.client.self().setVariables(avatar.variables()).setMove(avatar.key(), avatar.phase());
        self.client.publish();
    }

    /** Turns the head toward whoever is closest. */
    private void look(Avatar avatar) {
        Neighbour near =
                self.nearest(self.walker.place().x(), self.walker.place().z(), NOTICE);
        float turn = near == null ? 0 : self.walker.turnTo(near.feet());
        float wanted = Math.abs(turn) > WIDEST_NOTICE ? 0 : Math.max(-WIDEST_LOOK, Math.min(WIDEST_LOOK, turn));
        float yaw = avatar.variables().get(LOOK_YAW);
        avatar.variables().set(LOOK_YAW, yaw + (wanted - yaw) * LOOK_EAGERNESS);
    }
}
