package dev.kumite.net.sim;

import dev.kumite.core.Event;
import dev.kumite.core.Events;
import dev.kumite.net.GameAdapter;
import dev.kumite.net.Room;
import dev.kumite.net.Session;
import dev.kumite.net.SessionListener;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What one machine saw of one match, and the offline run that it is held against. */
final class Witness implements SessionListener {
    final Contestant.Order order;
    final Contestant contestant;
    final Session session;
    final List<long[]> confirmedInputs = new ArrayList<>();

    /** For each local player, the inputs that were read, without repeats. */
    private final Map<Integer, List<Long>> changesRead = new TreeMap<>();

    private final Set<String> standing = new HashSet<>();
    private final List<String> confirmed = new ArrayList<>();
    private @Nullable String misorder;

    Witness(Contestant.Order order, Contestant contestant, Room room) {
        this.order = order;
        this.contestant = contestant;
        session = room.play(contestant.game);
    }

    long read(int player) {
        long input = contestant.inputs.read(player);
        addChange(changesRead.computeIfAbsent(player, unused -> new ArrayList<>()), input);
        return input;
    }

    @Override
    public void started(Event event) {
        expect(standing.add(identityOf(event)), event, "started twice");
    }

    @Override
    public void cancelled(Event event) {
        expect(standing.remove(identityOf(event)), event, "was cancelled without standing");
    }

    @Override
    public void confirmed(Event event) {
        expect(standing.remove(identityOf(event)), event, "was confirmed without standing");
        confirmed.add(identityOf(event));
    }

    @Override
    public void confirmedTick(int tick, long[] inputs) {
        confirmedInputs.add(inputs.clone());
    }

    /** Returns how it differs from an offline run of its confirmed inputs, or null. */
    @Nullable
    String faultAgainst(Function<Contestant.Order, Contestant> games) {
        GameAdapter<?> offline =
                games.apply(new Contestant.Order(order.players(), order.seed(), order.maxTicks(), -1)).game;
        var events = new Events();
        var expected = new ArrayList<String>();
        for (int tick = 0; tick < confirmedInputs.size(); tick++) {
            events.begin(tick);
            offline.simulate(confirmedInputs.get(tick), events);
            IntStream.range(0, events.size()).forEach(i -> expected.add(identityOf(events.get(i))));
        }
        boolean finished = session.status() == Session.Status.FINISHED;
        if (finished && !(offline.isOver() && checksumOf(offline) == checksumOf(contestant.game))) {
            return "its last state is not the offline run's";
        }
        if (!expected.equals(confirmed) || (finished && !standing.isEmpty())) {
            return "its events are not the offline run's";
        }
        return misorder != null ? misorder : lostPress();
    }

    /** Returns whether the other confirmed the same inputs, as far as both went. */
    boolean agreesWith(Witness other) {
        return IntStream.range(0, Math.min(confirmedInputs.size(), other.confirmedInputs.size()))
                .allMatch(tick -> Arrays.equals(confirmedInputs.get(tick), other.confirmedInputs.get(tick)));
    }

    private @Nullable String lostPress() {
        for (Map.Entry<Integer, List<Long>> read : changesRead.entrySet()) {
            var played = new ArrayList<Long>();
            confirmedInputs.forEach(inputs -> addChange(played, inputs[read.getKey()]));
            if (played.size() > read.getValue().size()
                    || !played.equals(read.getValue().subList(0, played.size()))) {
                return "player " + read.getKey() + " did not get the inputs that were pressed";
            }
        }
        return null;
    }

    private void expect(boolean holds, Event event, String otherwise) {
        if (!holds && misorder == null) {
            misorder = "the event " + event + " " + otherwise;
        }
    }

    private static void addChange(List<Long> changes, long input) {
        if (input != (changes.isEmpty() ? 0 : changes.get(changes.size() - 1))) {
            changes.add(input);
        }
    }

    private static String identityOf(Event event) {
        return event + " #" + event.ordinal();
    }

    private static <S> long checksumOf(GameAdapter<S> game) {
        return game.checksum(game.capture(null));
    }
}
