package dev.kumite.cli;

import dev.kumite.content.Library;
import dev.kumite.fight.Match;
import dev.kumite.fight.MatchBuilder;
import dev.kumite.fight.Rules;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.lab.bot.Bot;
import dev.kumite.lab.bot.Level;
import dev.kumite.net.GameAdapter;
import dev.kumite.net.sim.Contestant;
import dev.kumite.net.sim.Scenario;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code netsim --game fight}, and the matches between bots that they make. */
final class NetsimFight {
    static final List<String> OPTIONS = List.of("--p1", "--p2", "--p3", "--p4", "--mode");

    private static final String MODE_FOR_A_CROWD = "brawl";

    @Option(
            names = "--p1",
            paramLabel = "FIGHTER",
            description = "A bundled name, a file or a folder. Likewise --p2 to --p4. By default, bundled fighters.")
    @Nullable
    String p1;

    @Option(names = "--p2", paramLabel = "FIGHTER", hidden = true)
    @Nullable
    String p2;

    @Option(names = "--p3", paramLabel = "FIGHTER", hidden = true)
    @Nullable
    String p3;

    @Option(names = "--p4", paramLabel = "FIGHTER", hidden = true)
    @Nullable
    String p4;

    @Option(
            names = "--mode",
            paramLabel = "RULES",
            description = "The ruleset. By default versus, or " + MODE_FOR_A_CROWD + " for more than two.")
    @Nullable
    String mode;

    boolean isNamed() {
        return lastNamed() > 0 || mode != null;
    }

    /** Returns a scenario for this many players, or with null for as many as the options need. */
    Scenario scenario(@Nullable Integer wanted, Invocation invocation) {
        if (wanted != null && wanted < lastNamed()) {
            throw invocation.wrongCall("--p" + lastNamed() + " is given, but --players is " + wanted);
        }
        int least = wanted != null ? wanted : lastNamed();
        Rules rules = invocation.rules(mode == null && least > 2 ? MODE_FOR_A_CROWD : mode);
        int offered = mode == null ? 2 : rules.definition().get(RulesDef.PLAYERS);
        int players = wanted != null ? wanted : Math.max(least, offered);

        Library library = invocation.library();
        var seats = new Seats();
        seats.p1 = p1 != null ? p1 : bundled(0, rules, library);
        seats.p2 = p2 != null ? p2 : bundled(1, rules, library);
        seats.p3 = p3 != null || players < 3 ? p3 : bundled(2, rules, library);
        seats.p4 = p4 != null || players < 4 ? p4 : bundled(3, rules, library);
        MatchBuilder builder = Match.builder(rules, library.stageFor(rules));
        seats.entrants(rules, invocation).forEach(builder::add);
        return new Scenario(order -> contestant(builder.seed(order.seed()).buildForRollback(), order)).players(players);
    }

    /** A bot watches its own machine's match, guesses and all, as a player watches the screen. */
    private static Contestant contestant(Match match, Contestant.Order order) {
        List<Bot> bots = IntStream.range(0, match.playerCount())
                .mapToObj(slot -> new Bot(match, slot, Level.NORMAL, order.seed()))
                .toList();
        return Contestant.of(
                GameAdapter.of(match, () -> match.isOver() || match.tick() >= order.maxTicks()),
                player -> bots.get(player).nextInput());
    }

    private int lastNamed() {
        return p4 != null ? 4 : p3 != null ? 3 : p2 != null ? 2 : p1 != null ? 1 : 0;
    }

    private static String bundled(int slot, Rules rules, Library library) {
        List<String> names = library.fighters();
        return IntStream.range(slot, slot + rules.teamSize())
                .mapToObj(index -> names.get(index % names.size()))
                .collect(Collectors.joining(","));
    }
}
