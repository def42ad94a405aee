package dev.kumite.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kumite.lobby.LobbyLimits;
import dev.kumite.lobby.LobbyServer;
import java.net.InetAddress;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** Two scripts in a real lobby, with no socket and a clock of its own. One speaks and the other listens. */
final class Booth implements Hearing.Outlet {
    final List<ObjectNode> heard = new ArrayList<>();
    boolean behind;
    private long now;
    private final LobbyServer lobby = new LobbyServer(LobbyLimits.DEFAULT, () -> now, new SplittableRandom(1));
    private final Script.Door door =
            (name, kind, listener) -> lobby.admit(InetAddress.getLoopbackAddress(), name, kind, listener);
    private final Hearing hearing = new Hearing(this);
    private final Script speaker = new Script(door, new Hearing(this));

    Booth() {
        new Script(door, hearing)
                .take(JsonLines.read(UTF_8.encode(Terminal.ORIGIN)).orElseThrow());
    }

    /** Speaks a line in which an apostrophe stands for a quote. */
    Booth say(String line) {
        return say(UTF_8.encode(line.replace('\'', '"')));
    }

    Booth say(ByteBuffer line) {
        JsonLines.read(line).ifPresent(speaker::take);
        return this;
    }

    Booth tick(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            now += LobbyServer.TICK_MILLIS * 1_000_000L;
            speaker.passOn();
            lobby.tick((packet, to) -> {});
            hearing.catchUp();
        }
        return this;
    }

    /** Returns the speaker's transforms as the listener has heard them, after a while. */
    List<ObjectNode> transforms() {
        return tick(4).heard.stream()
                .filter(line -> line.has("x") && line.get("id").asInt() == 2)
                .toList();
    }

    ObjectNode last() {
        List<ObjectNode> all = transforms();
        return all.get(all.size() - 1);
    }

    @Override
    public void write(ObjectNode message) {
        heard.add(message);
    }

    @Override
    public boolean isBehind() {
        return behind;
    }

    @Override
    public void end(String reason) {
        throw new AssertionError("a script was dismissed: " + reason);
    }
}
