package dev.kumite.game.internal;

import dev.kumite.core.Simulation;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.game.internal.hall.Card;
import dev.kumite.game.internal.hall.Neighbour;
import dev.kumite.game.internal.hall.Quarter;
import dev.kumite.game.internal.hall.Quarters;
import dev.kumite.game.internal.hall.Walker;
import dev.kumite.view.TickClock;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** The bots of a hall, all on one thread. Now and then two of them fight, so that there is a match to watch. */
final class Troupe {
    private static final List<String> NAMES = List.of(
            "Heron", "Tiger", "Crane", "Mantis", "Otter", "Viper", "Panda", "Falcon", "Badger", "Lynx", "Gecko",
            "Bison");
    private static final int FIRST_MATCH_TICKS = Simulation.TICKS_PER_SECOND;
    private static final int TICKS_BETWEEN_MATCHES = 15 * Simulation.TICKS_PER_SECOND;
    private static final float SPARRING_REACH = 2.6f;

    /** With fewer, a match between two would leave nobody in the first room for a person to challenge. */
    private static final int LEAST_FOR_A_MATCH = 3;

    private static final Tape NO_TAPE = new Tape() {
        @Override
        public void record(long[] inputs) {}

        @Override
        public void finish() {}
    };

    final InetSocketAddress server;
    final Visit.Home home;
    final @Nullable String mode;
    final List<String> emotes;
    final RandomGenerator random;
    final Farewells farewells = new Farewells();
    final List<HallBot> bots = new ArrayList<>();

    private final TickClock clock;
    private final Runnable stop;
    private int ticksToMatch = FIRST_MATCH_TICKS;

    /** What bots can wear and do. */
    record Repertoire(List<String> fighters, List<String> emotes) {}

    /** Sends the lobby's bots in. They play at the CPU level that the settings have now, and record nothing. */
    Troupe(Lobby lobby, InetSocketAddress server, Visit.Home person, Repertoire repertoire) {
        this.server = server;
        Network network = person.opening().network;
        var settings = new Settings();
        settings.level = person.settings().level;
        home = new Visit.Home(person.opening(), settings, person.catalogue(), network::nanos, (match, slot) -> NO_TAPE);
        mode = lobby.mode;
        emotes = repertoire.emotes();
        random = new SplittableRandom(network.nanos());
        try {
            for (int i = 0; i < lobby.bots; i++) {
                hire(i, repertoire.fighters());
            }
        } catch (ProblemException noSocket) {
            bots.forEach(HallBot::close);
            throw noSocket;
        }
        clock = new TickClock(network::nanos);
        stop = network.repeat("kumite-hall-bots", this::advance);
    }

    private void hire(int number, List<String> fighters) {
        int round = number / NAMES.size();
        String name = NAMES.get(number % NAMES.size()) + " bot" + (round == 0 ? "" : " " + (round + 1));
        var card = new Card(fighters.get((number + 1) % fighters.size()), (number + 1) / fighters.size() % 2 == 1, "");
        // The first two stand ready to spar, and two in seven start in the other room.
        Quarter room = number % 7 >= 5 ? Quarters.MARKET : Quarters.COURTYARD;
        Walker walker = number < 2
                ? new Walker(room, 1.6f + 1.7f * number, -1)
                : new Walker(
                        room,
                        random.nextFloat(-0.85f, 0.85f) * room.halfWidth,
                        random.nextFloat(-0.6f, number < NAMES.size() ? 0.1f : 0.9f) * room.halfDepth);
        var bot = new HallBot(this, name, card, walker);
        if (number < 2) {
            bot.stroll.pause(3 * FIRST_MATCH_TICKS);
        }
        bots.add(bot);
    }

    /** Returns whether a number in the lobby is that of one of these bots. */
    boolean has(int id) {
        return bots.stream().anyMatch(bot -> bot.self.client.id() == id);
    }

    private void advance() {
        for (int due = clock.ticksDue(); due > 0; due--) {
            bots.forEach(HallBot::tick);
            farewells.poll();
            if (bots.size() >= LEAST_FOR_A_MATCH && bots.stream().allMatch(HallBot::isFree) && --ticksToMatch <= 0) {
                pairOff();
            }
        }
    }

    /** Has the first two that happen to be close fight. */
    private void pairOff() {
        for (HallBot bot : bots) {
            Walker walker = bot.self.walker;
            Neighbour near = bot.self.nearest(walker.place().x(), walker.place().z(), SPARRING_REACH);
            if (near != null && !walker.sits() && has(near.id())) {
                bot.self.challenges.challenge(near.id());
                ticksToMatch = TICKS_BETWEEN_MATCHES;
                return;
            }
        }
    }

    /** Takes them all out of the hall. */
    void close() {
        stop.run();
        bots.forEach(HallBot::close);
        farewells.close();
    }
}
