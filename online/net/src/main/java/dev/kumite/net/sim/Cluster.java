package dev.kumite.net.sim;

import dev.kumite.net.Invite;
import dev.kumite.net.NetSettings;
import dev.kumite.net.Room;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Machines in one room on a simulated network, each run when its own loop would wake. */
final class Cluster {
    final SimulatedNetwork network;
    final List<Machine> machines = new ArrayList<>();
    final int ticks;
    Function<Contestant.Order, Contestant> games = ToyGame::contestant;

    private record Action(long at, Runnable run) {}

    private final SplittableRandom random;
    private final List<Action> actions = new ArrayList<>();
    private @Nullable Invite invite;

    /** Makes a cluster that will play this many ticks, in as many matches as that takes. */
    Cluster(long seed, int ticks) {
        this.ticks = ticks;
        random = new SplittableRandom(seed);
        network = new SimulatedNetwork(random.nextLong());
    }

    /** Makes the room one on a relay, before its host is added. */
    void useRelay(Invite.Path path, SimulatedNode relay) {
        invite = Invite.create(path, relay.address(), random);
    }

    Invite invite() {
        return Objects.requireNonNull(invite);
    }

    Machine host(int players, Nat nat) {
        Machine host = add(nat, machine -> Room.host(invite(), machine.node, machine.settings.players(players)));
        if (invite == null) {
            invite = Invite.create(Invite.Path.DIRECT, host.node.address(), random);
        }
        return host;
    }

    Machine guest(Nat nat) {
        return visitor(invite(), nat);
    }

    Machine spectator(Nat nat) {
        return visitor(invite().forSpectators(), nat);
    }

    Machine visitor(Invite code, Nat nat) {
        return add(nat, machine -> Room.join(code, machine.node, machine.settings));
    }

    private Machine add(Nat nat, Function<Machine, Room> opener) {
        SimulatedNode node = network.addNode(nat);
        NetSettings settings = new NetSettings("simulation", 1)
                .name(Character.toString('A' + machines.size()))
                .clock(node::nanos)
                .random(random.split());
        var machine = new Machine(machines.size(), this, node, settings, opener);
        machine.wakesAt = network.nanos() + random.nextLong(Machine.FRAME_NANOS);
        machines.add(machine);
        return machine;
    }

    /** Does something this long from now. */
    void after(Duration wait, Runnable action) {
        actions.add(new Action(network.nanos() + wait.toNanos(), action));
        actions.sort(Comparator.comparingLong(Action::at));
    }

    /** Runs until something holds, and returns whether it did within the time. */
    boolean runUntil(BooleanSupplier done, Duration limit) {
        long end = network.nanos() + limit.toNanos();
        while (!done.getAsBoolean()) {
            Machine next = null;
            for (Machine machine : machines) {
                next = !machine.dead && (next == null || machine.wakesAt < next.wakesAt) ? machine : next;
            }
            long machineAt = next == null ? Long.MAX_VALUE : next.wakesAt;
            long at = Math.min(
                    machineAt,
                    actions.isEmpty() ? Long.MAX_VALUE : actions.get(0).at());
            network.advance(Math.max(0, Math.min(at, end) - network.nanos()));
            if (at > end) {
                return false;
            } else if (next != null && at == machineAt) {
                next.run();
            } else {
                actions.remove(0).run().run();
            }
        }
        return true;
    }

    /** Runs until every machine is done, and returns whether they were within a generous time. */
    boolean runToEnd() {
        Duration limit =
                Duration.ofNanos(Machine.FRAME_NANOS * ticks).multipliedBy(10).plusMinutes(3);
        return runUntil(() -> machines.stream().allMatch(Machine::isDone), limit);
    }

    /** Returns each way in which a machine differs from another, or from an offline run of its confirmed inputs. */
    List<String> faults() {
        var faults = new ArrayList<String>();
        Map<Long, Witness> longest = new HashMap<>();
        // A machine that died may have confirmed inputs of its own that reached nobody.
        List<Machine> living =
                machines.stream().filter(machine -> !machine.dead).toList();
        for (Machine machine : living) {
            for (Witness match : machine.matches) {
                Witness other = longest.getOrDefault(match.order.seed(), match);
                String fault = match.agreesWith(other) ? match.faultAgainst(games) : "it confirmed other inputs";
                if (fault != null) {
                    faults.add("machine " + match.order.machine() + ": " + fault);
                }
                longest.put(
                        match.order.seed(),
                        match.confirmedInputs.size() > other.confirmedInputs.size() ? match : other);
            }
        }
        return faults;
    }
}
