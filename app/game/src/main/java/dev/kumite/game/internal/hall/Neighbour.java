package dev.kumite.game.internal.hall;

import dev.kumite.core.problem.Wording;
import dev.kumite.lobby.Action;
import dev.kumite.lobby.ActorState;
import dev.kumite.lobby.Identity;
import dev.kumite.lobby.Puppet;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Somebody else in the room, as much as a bot needs to know: who, where, and what they last did. It is pooled. */
public class Neighbour implements Puppet {
    private final Vector3f place = new Vector3f();
    private int id;
    private String name = "";
    private Card card = Card.parse("");
    private int flags;
    private String greeting = "";
    private int greeted;

    /** Makes one for the pool. */
    public Neighbour() {}

    /** Returns its number in the lobby. */
    public final int id() {
        return id;
    }

    /** Returns its name. */
    public final String name() {
        return name;
    }

    /** Returns what it wears and does. */
    public final Card card() {
        return card;
    }

    /** Returns where its feet are, in metres. */
    public final Vector3fc feet() {
        return place;
    }

    /** Returns its first word of flags. */
    public final int flags() {
        return flags;
    }

    /** Returns, once, the latest action that it aimed at a player, or empty. */
    public final String takeGreeting(int player) {
        String taken = greeted == player ? greeting : "";
        greeting = "";
        return taken;
    }

    @Override
    public void appear(Identity who) {
        id = who.id();
        name = Wording.plain(who.name());
        flags = 0;
        greeting = "";
        describe(who);
    }

    @Override
    public void describe(Identity who) {
        card = Card.parse(who.status());
    }

    @Override
    public void place(ActorState at, boolean snap) {
        place.set(at.x(), at.y(), at.z());
    }

    @Override
    public void flags(int first, int second) {
        flags = first;
    }

    @Override
    public void act(Action action, float secondsAgo) {
        greeting = action.name();
        greeted = action.target();
    }

    @Override
    public void variables(float[] values) {}

    @Override
    public void move(long key, double phase) {}

    @Override
    public void vanish() {}
}
