package dev.kumite.cli;

import dev.kumite.core.Simulation;
import dev.kumite.lobby.internal.sim.Crowd;
import dev.kumite.net.NetSettings;
import dev.kumite.net.sim.Conditions;
import dev.kumite.net.sim.Scenario;
import dev.kumite.net.sim.ToyGame;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code kumite netsim}. */
@Command(
        name = "netsim",
        description =
                "Plays real sessions over a simulated network and clock, and charts rollbacks and stalls, or measures a lobby.",
        footer = {
            "",
            "Example:",
            "  kumite netsim --game fight --rtt 180 --loss 10 --blackout 3",
            "  kumite netsim --game lobby --players 256"
        })
final class NetsimCommand implements Callable<Integer> {
    private static final int TICKS_A_MINUTE = 60 * Simulation.TICKS_PER_SECOND;
    private static final double PERCENT = 100;
    private static final int USUAL_CROWD = 16;

    /** What is played. */
    enum Game {
        TOY,
        FIGHT,
        LOBBY
    }

    @Mixin
    Invocation invocation = new Invocation();

    @Option(
            names = "--game",
            paramLabel = "GAME",
            description =
                    "toy (random inputs), fight (bots) or lobby (a crowd). By default toy, unless a fighter or mode is named.")
    @Nullable
    Game game;

    @Option(
            names = "--players",
            paramLabel = "N",
            description =
                    "From 2 to 4, each on a machine of its own. By default 2, or as the fighters or mode need. A lobby has up to "
                            + Crowd.MAX_ACTORS + ", and by default " + USUAL_CROWD + ".")
    @Nullable
    Integer players;

    @Mixin
    NetsimFight fight = new NetsimFight();

    @Option(
            names = "--rtt",
            paramLabel = "MS",
            description = "The round trip between any two machines. The default is ${DEFAULT-VALUE}.")
    double roundTripMillis = 100;

    @Option(
            names = "--jitter",
            paramLabel = "MS",
            description = "How much earlier or later a packet may come. The default is ${DEFAULT-VALUE}.")
    double jitterMillis = 10;

    @Option(
            names = "--loss",
            paramLabel = "PERCENT",
            description = "The packets lost, in each direction. The default is ${DEFAULT-VALUE}.")
    double lossPercent = 5;

    @Option(names = "--delay", paramLabel = "TICKS", description = "The input delay. The default is ${DEFAULT-VALUE}.")
    int delayTicks = 2;

    @Option(names = "--slow-peer", paramLabel = "PERCENT", description = "How slow the last machine's clock is.")
    double slowPercent;

    @Option(
            names = "--blackout",
            paramLabel = "SECONDS",
            description = "Cuts the last machine off from half way. It comes back on a new port.")
    double blackoutSeconds;

    @Option(
            names = "--minutes",
            paramLabel = "N",
            description = "How much is played, in simulated time. The default is ${DEFAULT-VALUE}.")
    double minutes = 1;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Seeds every fault and input. The default is ${DEFAULT-VALUE}.")
    long seed = 1;

    @Option(names = "--json", description = "Prints the figures as JSON.")
    boolean json;

    @Override
    public Integer call() {
        Conditions conditions = Conditions.PERFECT
                .withRoundTrip(new Range("--rtt", 0, 2000).check(invocation, roundTripMillis))
                .withJitter(new Range("--jitter", 0, 2000).check(invocation, jitterMillis))
                .withLoss(new Range("--loss", 0, PERCENT).check(invocation, lossPercent) / PERCENT);
        new Range("--delay", 0, NetSettings.MAX_DELAY_TICKS).check(invocation, delayTicks);
        new Range("--slow-peer", 0, 50).check(invocation, slowPercent);
        new Range("--blackout", 0, 120).check(invocation, blackoutSeconds);
        new Range("--minutes", 0.01, 360).check(invocation, minutes);
        if (game == Game.TOY || game == Game.LOBBY) {
            invocation.refuseAny(NetsimFight.OPTIONS, "needs --game fight");
        }
        return (game == Game.LOBBY ? lobby(conditions) : sessions(conditions)) ? Kumite.OK : Kumite.WRONG;
    }

    private boolean lobby(Conditions conditions) {
        invocation.refuseAny(List.of("--delay"), "is for matches; a lobby sets its own delay");
        int actors = new Range("--players", 2, Crowd.MAX_ACTORS)
                .checkWhole(invocation, players == null ? USUAL_CROWD : players);
        Crowd crowd = new Crowd(actors)
                .seed(seed)
                .conditions(conditions)
                .slowPeer(slowPercent / PERCENT)
                .blackout(duration(blackoutSeconds))
                .length(duration(60 * minutes));
        CrowdReport report =
                CrowdReport.of(actors, run(second -> crowd.eachSecond(second).run()));
        print(report, "", report::print);
        return report.isSound();
    }

    private boolean sessions(Conditions conditions) {
        Scenario scenario = scenario()
                .seed(seed)
                .conditions(conditions)
                .settings(settings -> settings.delayTicks(delayTicks))
                .slowPeer(slowPercent / PERCENT)
                .blackout(duration(blackoutSeconds))
                .ticks((int) Math.round(minutes * TICKS_A_MINUTE));
        NetsimReport report =
                NetsimReport.of(run(second -> scenario.eachSecond(second).run()));
        print(report, ", input delay " + delayTicks, report::print);
        return report.isSound();
    }

    private void print(Object report, String more, Consumer<PrintWriter> inWords) {
        if (json) {
            invocation.printJson(report);
        } else {
            invocation.out().println(network() + more + ", seed " + seed + ".");
            inWords.accept(invocation.out());
        }
    }

    private static Duration duration(double seconds) {
        return Duration.ofMillis(Math.round(1000 * seconds));
    }

    /** Runs a simulation, which is given what to call after each simulated second. */
    private <T> T run(Function<Runnable, T> simulation) {
        int seconds = (int) Math.ceil(60 * minutes);
        var shown = new AtomicInteger();
        try (var progress = new Progress(invocation.err(), "Simulated seconds", seconds)) {
            // Handshakes and stalls make a run outlast its ticks.
            return simulation.apply(() -> {
                if (shown.incrementAndGet() <= seconds) {
                    progress.advance();
                }
            });
        }
    }

    private Scenario scenario() {
        if (players != null) {
            new Range("--players", 2, NetSettings.MAX_PLAYERS).check(invocation, players);
        }
        return game == Game.FIGHT || fight.isNamed()
                ? fight.scenario(players, invocation)
                : new Scenario(ToyGame::contestant).players(players == null ? 2 : players);
    }

    private String network() {
        return "Round trip " + Range.plain(roundTripMillis) + " ms, jitter " + Range.plain(jitterMillis) + " ms, loss "
                + Range.plain(lossPercent) + "%";
    }
}
