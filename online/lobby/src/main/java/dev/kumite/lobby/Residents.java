package dev.kumite.lobby;

import dev.kumite.net.internal.wire.Allowance;
import dev.kumite.net.internal.wire.Cookies;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Who is in the lobby, who may come in, and who is told what. Clients and guests are alike here. A viewer may take any
 * actor out while it is being told something.
 */
final class Residents {
    private static final int JOINS_A_SECOND = 4;
    private static final int SPARE_JOINS = 32;

    private final LobbyLimits limits;
    private final @Nullable Resident[] slots;
    private final List<View> due = new ArrayList<>();

    // Clients choose these keys, so the map is of a kind that colliding keys cannot slow.
    private final Map<ByteBuffer, Allowance> joins = new TreeMap<>();
    private final Map<String, Badge> pinned = new TreeMap<>();
    private int lastId;
    private boolean draining;

    Residents(LobbyLimits limits) {
        this.limits = limits;
        slots = new Resident[limits.actors()];
    }

    Stream<Resident> all() {
        return Arrays.stream(slots).filter(Objects::nonNull);
    }

    @Nullable
    Resident at(int slot) {
        return slot < slots.length ? slots[slot] : null;
    }

    boolean holds(Resident resident) {
        return slots[resident.slot] == resident;
    }

    void pin(Badge kind) {
        pinned.put(kind.name(), kind);
    }

    void drain() {
        draining = true;
    }

    /** Returns why an actor may not join, or else null, having charged its address for the attempt. */
    @Nullable
    Dismissal refusalOf(InetAddress from, Badge kind, long now) {
        ByteBuffer owner = Cookies.ownerOf(from);
        if (draining) {
            return Dismissal.CLOSING;
        }
        Badge fixed = pinned.get(kind.name());
        if (fixed != null && fixed.clashesWith(kind)) {
            return Dismissal.OTHER_DESCRIPTOR;
        }
        if (all().count() == slots.length) {
            return Dismissal.FULL;
        }
        boolean allowed = all().filter(other -> other.owner.equals(owner)).count() < limits.actorsPerAddress()
                && joins.computeIfAbsent(
                                owner,
                                key -> new Allowance(JOINS_A_SECOND, limits.actorsPerAddress() + SPARE_JOINS, now))
                        .spend(1, now);
        return allowed ? null : Dismissal.TOO_MANY;
    }

    /** Makes an actor that was not refused. It is in the lobby once it is {@link #enter entered}. */
    Resident newcomer(InetAddress from, String name, Badge kind, long now) {
        lastId = lastId % Integer.MAX_VALUE + 1;
        int slot = Arrays.asList(slots).indexOf(null);
        var who = new Identity(lastId, name, kind.name(), "");
        return new Resident(slot, who, kind, Cookies.ownerOf(from), slots.length, now);
    }

    void enter(Resident resident, Viewer viewer) {
        resident.setViewer(viewer);
        slots[resident.slot] = resident;
    }

    void dismiss(Resident resident, Dismissal reason) {
        if (holds(resident)) {
            slots[resident.slot] = null;
            resident.viewer().dismiss(reason);
        }
    }

    /** Carries out an event of an actor's, which has been paid for. Whatever slot it names, it is about that actor. */
    void perform(Resident actor, Event event, long now) {
        if (event instanceof Event.Act act) {
            act(actor, act.deed(), now);
        } else if (event instanceof Event.Status status) {
            actor.setStatus(status.text());
            tell(actor, (viewer, view) -> viewer.describe(view, now));
        } else if (event instanceof Event.Message message) {
            all().filter(other -> other.who().id() == message.actorId())
                    .findFirst()
                    .ifPresent(to -> to.viewer()
                            .deliver(actor.slot, new PrivateMessage(actor.who().id(), message.text()), now));
        }
    }

    private void act(Resident actor, Deed deed, long now) {
        // Whoever is about to see the actor is shown it first, or would take the action for one that is past.
        for (Resident watcher : slots) {
            if (watcher != null) {
                look(watcher, actor.slot, now);
            }
        }
        Deed numbered = actor.record(deed, now);
        tell(actor, (viewer, view) -> viewer.act(view, numbered, now));
    }

    private void tell(Resident about, BiConsumer<Viewer, View> news) {
        for (Resident watcher : slots) {
            View view = watcher == null ? null : watcher.views[about.slot];
            if (watcher != null && view != null && view.subject == about) {
                news.accept(watcher.viewer(), view);
            }
        }
    }

    /** Tells everyone what has changed in their cell. */
    void round(long now, BiConsumer<ByteBuffer, InetSocketAddress> send) {
        joins.values().removeIf(allowance -> allowance.isFull(now));
        for (Resident resident : slots) {
            if (resident != null) {
                resident.settle(now);
                resident.viewer().prepare(now);
            }
        }
        for (Resident watcher : slots) {
            if (watcher != null) {
                refresh(watcher, now, send);
            }
        }
    }

    private void refresh(Resident watcher, long now, BiConsumer<ByteBuffer, InetSocketAddress> send) {
        due.clear();
        for (int slot = 0; slot < slots.length && holds(watcher); slot++) {
            View view = look(watcher, slot, now);
            if (view != null && view.isDue(watcher.state(), limits.nearMetres(), now)) {
                due.add(view);
            }
        }
        if (holds(watcher)) {
            watcher.viewer().refresh(due, now, send);
        }
    }

    /** Shows or hides what is in a slot, as need be, and returns the watcher's view of it. */
    private @Nullable View look(Resident watcher, int slot, long now) {
        View view = watcher.views[slot];
        if (view != null && !(holds(view.subject) && watcher.sees(view.subject))) {
            watcher.views[slot] = null;
            watcher.viewer().hide(view, now);
        }
        Resident subject = slots[slot];
        if (watcher.views[slot] == null && subject != null && watcher.sees(subject) && holds(watcher)) {
            var fresh = new View(subject, now);
            watcher.views[slot] = fresh;
            watcher.viewer().show(fresh, subject.show(now), now);
        }
        return watcher.views[slot];
    }
}
