package dev.kumite.lobby;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Shows the actors of one kind that a client can see, on puppets from a pool. A game with several kinds has one for each.
 * Used by the game's thread. It allocates only while its pool grows.
 *
 * @param <P> the game's puppet
 */
public final class Puppets<P extends Puppet> {
    /** The most puppets that a pool makes. Further actors are shown as others go. */
    private static final int MAX_PUPPETS = 256;

    private static final double NANOS_A_MILLI = 1e6;

    private final LobbyClient client;
    private final ActorKind kind;
    private final boolean showsGuests;
    private final Supplier<? extends P> maker;
    private final List<@Nullable Puppeteer<P>> bySlot = new ArrayList<>(Collections.nCopies(Protocol.SLOTS, null));
    private final List<Puppeteer<P>> showing = new ArrayList<>(MAX_PUPPETS);
    private final Deque<Puppeteer<P>> pool = new ArrayDeque<>(MAX_PUPPETS);
    private int slots;
    private long updatedAt;

    /**
     * Makes an empty pool. If the kind is the client's own, it also shows guests that have none.
     *
     * @param maker makes a puppet when the pool has none to spare
     */
    public Puppets(LobbyClient client, ActorKind kind, Supplier<? extends P> maker) {
        this.client = client;
        this.kind = kind;
        this.maker = maker;
        showsGuests = kind.name().equals(client.kind().name());
    }

    /** Brings every puppet up to the client's clock, from one consistent copy of what has come. Call it each frame. */
    public void update() {
        long nanos = client.nanos();
        int now = Snapshots.timeOf(nanos);
        double millis = Math.max(0, nanos - updatedAt) / NANOS_A_MILLI;
        updatedAt = nanos;
        String cell = client.self().cell();
        @Nullable Trail[] trails = client.trails();
        slots = Math.max(slots, trails.length);
        for (int slot = 0; slot < slots; slot++) {
            Trail trail = slot < trails.length ? trails[slot] : null;
            Puppeteer<P> puppeteer = bySlot.get(slot);
            if (puppeteer != null
                    && trail != null
                    && trail.appearance() == puppeteer.trail().appearance()) {
                puppeteer.advance(trail, now, millis, cell);
                continue;
            }
            if (puppeteer != null) {
                release(slot, puppeteer);
            }
            if (trail != null && shows(trail.kind()) && showing.size() < MAX_PUPPETS) {
                take(slot).start(trail, now, cell);
            }
        }
    }

    private boolean shows(Badge other) {
        return other.name().isEmpty() ? showsGuests : other.name().equals(kind.name());
    }

    private Puppeteer<P> take(int slot) {
        Puppeteer<P> puppeteer = pool.isEmpty() ? new Puppeteer<>(maker.get(), kind) : pool.pop();
        bySlot.set(slot, puppeteer);
        showing.add(puppeteer);
        return puppeteer;
    }

    private void release(int slot, Puppeteer<P> puppeteer) {
        bySlot.set(slot, null);
        showing.remove(puppeteer);
        pool.push(puppeteer);
        puppeteer.stop();
    }

    /** Returns how many puppets are showing. */
    public int size() {
        return showing.size();
    }

    /** Returns one that is showing. They are in the order in which they appeared. */
    public P get(int index) {
        return showing.get(index).puppet;
    }

    /** Returns whom a puppet shows. */
    public Identity identity(int index) {
        return showing.get(index).trail().who();
    }

    /** Returns how long a puppet's states are held back, beyond their fastest journey, to ride out jitter and loss. */
    double delaySeconds(int index) {
        return showing.get(index).trail().delayMillis() / Curve.MILLIS_A_SECOND;
    }
}
