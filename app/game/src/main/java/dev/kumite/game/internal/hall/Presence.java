package dev.kumite.game.internal.hall;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kumite.game.internal.hall.Quarter.Seat;
import dev.kumite.lobby.Action;
import dev.kumite.lobby.ActorKind;
import dev.kumite.lobby.Identity;
import dev.kumite.lobby.LobbyClient;
import dev.kumite.lobby.PrivateMessage;
import dev.kumite.lobby.Puppets;
import dev.kumite.view.avatar.Avatar;
import java.util.function.Supplier;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * One player in the hall, person or bot: its body, its card, its challenges and those it sees. It belongs to one thread,
 * and another may poll its client. A tick in which nobody arrives or speaks allocates nothing.
 *
 * @param <N> what it keeps of each neighbour
 */
public final class Presence<N extends Neighbour> {
    /** What every client of the hall is. */
    public static final ActorKind KIND = new ActorKind("avatar", Avatar.DESCRIPTOR);

    /** The action that ends a looping one, so that a late joiner is not shown a dance that is over. */
    public static final String STOP = "stop";

    /** The most that the lobby takes of a name. */
    public static final int NAME_BYTES = 48;

    private static final float SEAT_TAKEN_WITHIN = 0.45f;

    /** Its body. */
    public final Walker walker;

    /** Its side of the protocol. */
    public final Challenges challenges;

    /** The others in its room. */
    public final Puppets<N> others;

    /** Its line to the server. */
    public final LobbyClient client;

    private Card card;

    /** Starts to show itself to the room. */
    public Presence(LobbyClient client, Walker walker, Card card, Supplier<N> neighbours, Challenges.Player player) {
        this.client = client;
        this.walker = walker;
        this.card = card;
        challenges = new Challenges(player, client::id, client::send);
        others = new Puppets<>(client, KIND, neighbours);
        client.self().setCell(walker.room().cell);
        client.setStatus(card.status());
    }

    /** Returns as many whole letters of a text as fit in so many bytes of UTF-8. */
    public static String clipped(String text, int bytes) {
        String kept = text;
        while (kept.getBytes(UTF_8).length > bytes) {
            kept = kept.substring(0, kept.offsetByCodePoints(kept.length(), -1));
        }
        return kept;
    }

    /** Returns what it tells the room. */
    public Card card() {
        return card;
    }

    /** Tells the room something else. */
    public void show(Card next) {
        if (!next.equals(card)) {
            card = next;
            client.setStatus(card.status());
        }
    }

    /** Does an emote or a punch, at somebody or with null at nobody. */
    public void act(String name, @Nullable Neighbour target) {
        client.act(Action.named(name).withTarget(target == null ? Identity.NOBODY : target.id()));
    }

    /** Hears what the others have said, and lets a tick of a challenge pass. */
    public void listen() {
        if (challenges.state() != Challenges.State.FREE && find(challenges.other()) == null) {
            challenges.left(challenges.other());
        }
        for (PrivateMessage message = client.nextMessage(); message != null; message = client.nextMessage()) {
            // Its sender may have come in since the others were last looked at.
            others.update();
            // A challenge from another room would have no name to be shown under.
            if (message.from() == challenges.other() || find(message.from()) != null) {
                challenges.receive(message.from(), message.text());
            }
        }
        challenges.tick();
    }

    /**
     * Moves its body for a tick and writes it to the client, which is left to publish. Returns whether it changed rooms.
     *
     * @param able is false while the body is still getting up
     */
    public boolean move(boolean able) {
        boolean moved = walker.step(able);
        if (moved) {
            challenges.decline();
            client.self().setCell(walker.room().cell).teleport();
        }
        Vector3fc place = walker.place();
        client.self()
                .setPosition(place.x(), place.y(), place.z())
                .setHeading(walker.heading())
                .setVelocity(walker.velocity().x(), 0, walker.velocity().z())
                .setFlags(walker.flags(), 0);
        return moved;
    }

    /** Returns the neighbour with a number, or null. */
    public @Nullable N find(int id) {
        for (int i = 0; i < others.size(); i++) {
            if (others.get(i).id() == id) {
                return others.get(i);
            }
        }
        return null;
    }

    /** Returns the nearest neighbour within a distance of a place on the floor, or null. */
    public @Nullable N nearest(float x, float z, float reach) {
        N nearest = null;
        float least = reach;
        for (int i = 0; i < others.size(); i++) {
            float distance = others.get(i).feet().distance(x, 0, z);
            if (distance < least) {
                nearest = others.get(i);
                least = distance;
            }
        }
        return nearest;
    }

    /** Returns the nearest empty seat within reach, of a bench that it is in front of, or null. */
    public @Nullable Seat freeSeat(float reach) {
        Seat nearest = null;
        float least = reach;
        for (int i = 0; i < walker.room().seats().size(); i++) {
            Seat seat = walker.room().seats().get(i);
            float distance = walker.place().distance(seat.x(), 0, seat.z());
            boolean before = walker.place().z() > seat.z() - 0.01f;
            if (before && distance < least && nearest(seat.x(), seat.z(), SEAT_TAKEN_WITHIN) == null) {
                nearest = seat;
                least = distance;
            }
        }
        return nearest;
    }
}
