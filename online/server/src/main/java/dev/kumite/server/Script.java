package dev.kumite.server;

import dev.kumite.anim.graph.Descriptor;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import dev.kumite.lobby.ActorKind;
import dev.kumite.lobby.ActorState;
import dev.kumite.lobby.Guest;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What a script's messages do, with no socket. Its first good one takes it through the lobby's admission. What comes faster
 * than the lobby takes it waits its turn: the newest transform, and all else in order.
 */
final class Script {
    static final int VERSION = 1;
    static final int MAX_WAITING = 256;
    static final String USUAL_NAME = "Script";

    // The lobby's own limits. It would see a text too late to refuse only that text's line.
    static final int MAX_NAME_BYTES = 48;
    static final int MAX_STATUS_BYTES = 128;
    static final int MAX_MESSAGE_BYTES = 256;

    private static final List<String> TYPES = List.of("transform", "hello", "status", "message");

    /** The way into the lobby. */
    interface Door {
        /** Returns the new guest, or null after it has told the script why not and ended its connection. */
        @Nullable
        Guest admit(String name, @Nullable ActorKind kind, Guest.Listener listener);
    }

    private final Door door;
    private final Hearing hearing;
    private final Queue<Predicate<Guest>> waiting = new ArrayDeque<>();
    private @Nullable Guest guest;
    private ActorState state = new ActorState();
    private ActorState spare = new ActorState();
    private boolean placed;
    private boolean moved;
    private boolean warned;
    private long lastSequence = -1;

    Script(Door door, Hearing hearing) {
        this.door = door;
        this.hearing = hearing;
    }

    /** Does what a line says, or throws a {@link ProblemException} and does none of it. */
    void take(Fields line) {
        String type = line.get("type").text();
        switch (type) {
            case "transform" -> transform(new Transform(line));
            case "hello" -> hello(line);
            case "status" -> queue(status(line.get("status")));
            case "message" -> {
                int to = (int) line.get("to").whole(1, Integer.MAX_VALUE);
                String text = line.get("text").text(MAX_MESSAGE_BYTES);
                queue(self -> self.send(to, text));
            }
            default -> throw new ProblemException(Wording.unknown("type", type, TYPES));
        }
        passOn();
    }

    /** Gives the lobby as much of what waits as its rates allow. */
    void passOn() {
        if (guest != null) {
            moved = moved && !guest.update(state);
            while (!moved && !waiting.isEmpty() && waiting.element().test(guest)) {
                waiting.remove();
            }
        }
    }

    void leave() {
        Guest leaving = guest;
        guest = null;
        if (leaving != null) {
            leaving.leave();
        }
    }

    private void hello(Fields line) {
        if (guest != null) {
            throw new ProblemException("hello must come before every other message");
        }
        Fields version = line.get("version");
        version.expect(!version.isGiven() || version.whole(0, Integer.MAX_VALUE) == VERSION, Integer.toString(VERSION));
        Fields named = line.get("name");
        String name = named.isGiven() ? named.text(MAX_NAME_BYTES) : USUAL_NAME;
        named.expect(!name.isBlank(), "more than spaces");
        Predicate<Guest> status = line.get("status").isGiven() ? status(line.get("status")) : self -> true;
        ActorKind kind = kindOf(line);
        hearing.setListening(!line.get("listen").isGiven() || line.get("listen").flag());
        if (kind != null) {
            state = new ActorState(kind);
            spare = new ActorState(kind);
        }
        waiting.add(status);
        enter(name, kind);
    }

    private static @Nullable ActorKind kindOf(Fields hello) {
        if (!hello.get("kind").isGiven() && !hello.get("variables").isGiven()) {
            return null;
        }
        Descriptor descriptor = Descriptor.EMPTY;
        for (Fields variable : hello.get("variables").items(ActorKind.MAX_VARIABLES)) {
            Fields usual = variable.get("default");
            descriptor = descriptor.with(variable.get("name").text(), usual.isGiven() ? usual.number() : 0);
        }
        return new ActorKind(hello.get("kind").text(), descriptor);
    }

    private static Predicate<Guest> status(Fields text) {
        String checked = text.text(MAX_STATUS_BYTES);
        return self -> self.setStatus(checked);
    }

    private void transform(Transform transform) {
        transform.writeTo(spare, !placed);
        List<Transform.Event> events = transform.events().stream()
                .sorted(Comparator.comparingLong(event -> event.sequence().orElse(Long.MAX_VALUE)))
                .filter(this::isNew)
                .toList();
        makeRoom(events.size());
        transform.writeTo(state, !placed);
        placed = true;
        moved = true;
        for (Transform.Event event : events) {
            if (isNew(event)) {
                lastSequence = event.sequence().orElse(lastSequence);
                waiting.add(self -> self.act(event.action()));
            }
        }
        enter(USUAL_NAME, null);
        String warning = warned ? null : transform.warning();
        if (warning != null) {
            warned = true;
            hearing.warn(warning);
        }
    }

    private boolean isNew(Transform.Event event) {
        return event.sequence().orElse(Long.MAX_VALUE) > lastSequence;
    }

    private void queue(Predicate<Guest> deed) {
        makeRoom(1);
        waiting.add(deed);
        enter(USUAL_NAME, null);
    }

    private void makeRoom(int count) {
        if (waiting.size() + count > MAX_WAITING) {
            throw new ProblemException("at most " + MAX_WAITING
                    + " actions, statuses and messages may wait for their turn; send them less often");
        }
    }

    private void enter(String name, @Nullable ActorKind kind) {
        if (guest == null) {
            guest = door.admit(name, kind, hearing);
            if (guest != null) {
                hearing.welcome(guest.id());
            }
        }
    }
}
