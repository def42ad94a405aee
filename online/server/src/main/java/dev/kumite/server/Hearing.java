package dev.kumite.server;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kumite.lobby.Action;
import dev.kumite.lobby.ActorState;
import dev.kumite.lobby.Dismissal;
import dev.kumite.lobby.Guest;
import dev.kumite.lobby.Identity;
import dev.kumite.lobby.PrivateMessage;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;

/** Tells a script of the lobby. One that has fallen behind gets only each actor's newest transform, and all else in full. */
final class Hearing implements Guest.Listener {
    private static final double THOUSAND = 1000;

    /** The script's end. */
    interface Outlet {
        void write(ObjectNode message);

        /** Returns whether what was written is still waiting for the script to read it. */
        boolean isBehind();

        /** Sends a last error and disconnects. */
        void end(String reason);
    }

    private record Sight(ObjectNode line, int teleports) {}

    private final Outlet outlet;
    private final Map<Integer, Sight> newest = new HashMap<>();
    private final Set<Integer> untold = new LinkedHashSet<>();
    private boolean listening = true;

    Hearing(Outlet outlet) {
        this.outlet = outlet;
    }

    void setListening(boolean listening) {
        this.listening = listening;
    }

    void welcome(int id) {
        outlet.write(JsonLines.message("welcome").put("version", Script.VERSION).put("id", id));
    }

    void warn(String warning) {
        outlet.write(JsonLines.message("warning").put("message", warning));
    }

    /** Writes the transforms that were held back, for as long as the script keeps up. */
    void catchUp() {
        for (Iterator<Integer> ids = untold.iterator(); ids.hasNext() && !outlet.isBehind(); ids.remove()) {
            outlet.write(Objects.requireNonNull(newest.get(ids.next())).line);
        }
    }

    @Override
    public void appeared(Identity who, ActorState state) {
        if (listening) {
            outlet.write(JsonLines.message("spawn")
                    .put("id", who.id())
                    .put("name", who.name())
                    .put("kind", who.kind())
                    .put("status", who.status()));
            moved(who.id(), state);
        }
    }

    @Override
    public void moved(int id, ActorState state) {
        if (!listening) {
            return;
        }
        Sight before = newest.get(id);
        boolean jumped = before != null
                && (before.teleports != state.teleports() || (untold.contains(id) && isTeleport(before.line)));
        ObjectNode line = transform(id, state, jumped);
        newest.put(id, new Sight(line, state.teleports()));
        if (outlet.isBehind()) {
            untold.add(id);
        } else {
            untold.remove(id);
            outlet.write(line);
        }
    }

    @Override
    public void acted(int id, Action action, ActorState moment, float secondsAgo) {
        Sight sight = newest.get(id);
        if (sight != null) {
            ObjectNode line = sight.line.deepCopy();
            putFlagsAndVariables(line, moment);
            line.put(
                    "movementType",
                    Gait.of(line.path("movementSpeed").asDouble(), moment.flags1())
                            .word());
            line.putArray("actionEvents")
                    .addObject()
                    .put("sequence", action.sequence())
                    .put("type", action.type())
                    .put("eventName", action.name())
                    .put("target", action.target())
                    .put("idleClip", action.idleClip())
                    .put("secondsAgo", rounded(secondsAgo));
            outlet.write(line);
            // The flags of the action's moment must not be the last that the script hears.
            line = line.deepCopy().without("actionEvents");
            if (!line.equals(sight.line) && !isTeleport(sight.line)) {
                untold.add(id);
            }
        }
    }

    @Override
    public void described(Identity who) {
        if (listening) {
            outlet.write(JsonLines.message("status").put("id", who.id()).put("status", who.status()));
        }
    }

    @Override
    public void vanished(int id) {
        untold.remove(id);
        if (newest.remove(id) != null) {
            outlet.write(JsonLines.message("leave").put("id", id));
        }
    }

    @Override
    public void received(PrivateMessage message) {
        if (listening) {
            outlet.write(
                    JsonLines.message("message").put("from", message.from()).put("text", message.text()));
        }
    }

    @Override
    public void dismissed(Dismissal why) {
        outlet.end(why.words());
    }

    private static boolean isTeleport(ObjectNode line) {
        return line.path("movementType").asText().equals(Gait.TELEPORT.word());
    }

    private static ObjectNode transform(int id, ActorState state, boolean jumped) {
        Axes.Vector velocity = Axes.velocity(state);
        double speed = rounded(Math.hypot(velocity.x(), velocity.y()));
        ObjectNode line = put(JsonLines.message("transform").put("id", id), Axes.position(state))
                .put("angleZ", rounded(Axes.angle(state)))
                .put("cellId", state.cell())
                .put("movementType", (jumped ? Gait.TELEPORT : Gait.of(speed, state.flags1())).word())
                .put("movementSpeed", speed);
        put(line.putObject("velocity"), velocity);
        putFlagsAndVariables(line, state);
        if (state.moveKey() != ActorState.NO_MOVE) {
            line.put("moveKey", Long.toHexString(state.moveKey())).put("phase", rounded(state.phase()));
        }
        return line;
    }

    private static void putFlagsAndVariables(ObjectNode line, ActorState state) {
        line.put("isSprinting", (state.flags1() & ActorState.SPRINTING) != 0)
                .put("isSneaking", (state.flags1() & ActorState.SNEAKING) != 0)
                .put("actorStateFlags1", Integer.toUnsignedLong(state.flags1()))
                .put("actorStateFlags2", Integer.toUnsignedLong(state.flags2()));
        if (state.variableCount() > 0) {
            ArrayNode values = line.putArray("variables");
            IntStream.range(0, state.variableCount()).forEach(index -> values.add(rounded(state.variable(index))));
        }
    }

    private static ObjectNode put(ObjectNode into, Axes.Vector vector) {
        return into.put("x", rounded(vector.x())).put("y", rounded(vector.y())).put("z", rounded(vector.z()));
    }

    private static double rounded(double value) {
        return Math.round(value * THOUSAND) / THOUSAND;
    }
}
