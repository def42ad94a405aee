package dev.kumite.cli;

import dev.kumite.core.problem.Wording;
import dev.kumite.fight.Entrant;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Match;
import dev.kumite.fight.Rules;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.input.Buttons;
import dev.kumite.input.ControlScheme;
import dev.kumite.input.Trace;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say who plays in each slot of a simulated match, and how. */
final class Seats {
    private record Seat(
            String id,
            @Nullable String fighters,
            @Nullable String trace,
            @Nullable String scheme) {}

    @Option(
            names = "--p1",
            paramLabel = "FIGHTER",
            description = "A bundled name, a file or a folder. A tag team is A,B,C.")
    @Nullable
    String p1;

    @Option(names = "--p2", paramLabel = "FIGHTER", description = "The second player. --p3 and --p4 add more.")
    @Nullable
    String p2;

    @Option(names = "--p3", paramLabel = "FIGHTER", hidden = true)
    @Nullable
    String p3;

    @Option(names = "--p4", paramLabel = "FIGHTER", hidden = true)
    @Nullable
    String p4;

    @Option(
            names = "--p1-trace",
            paramLabel = "TRACE",
            description =
                    "The first player's input, or @FILE. Likewise --p2-trace to --p4-trace. With no trace at all, bots play.")
    @Nullable
    String p1Trace;

    @Option(names = "--p2-trace", paramLabel = "TRACE", hidden = true)
    @Nullable
    String p2Trace;

    @Option(names = "--p3-trace", paramLabel = "TRACE", hidden = true)
    @Nullable
    String p3Trace;

    @Option(names = "--p4-trace", paramLabel = "TRACE", hidden = true)
    @Nullable
    String p4Trace;

    @Option(
            names = "--p1-scheme",
            paramLabel = "SCHEME",
            description = "classic (the default), modern, dynamic or easy-combo. Likewise --p2-scheme to --p4-scheme.")
    @Nullable
    String p1Scheme;

    @Option(names = "--p2-scheme", paramLabel = "SCHEME", hidden = true)
    @Nullable
    String p2Scheme;

    @Option(names = "--p3-scheme", paramLabel = "SCHEME", hidden = true)
    @Nullable
    String p3Scheme;

    @Option(names = "--p4-scheme", paramLabel = "SCHEME", hidden = true)
    @Nullable
    String p4Scheme;

    /** Returns the players, divided in slot order among the ruleset's teams. */
    List<Entrant> entrants(Rules rules, Invocation invocation) {
        List<Seat> seats = taken(invocation);
        int teams = rules.definition().find(RulesDef.TEAMS).orElse(seats.size());
        return IntStream.range(0, seats.size())
                .mapToObj(slot -> Entrant.of(seats.get(slot).id, fighters(seats.get(slot), rules, invocation))
                        .withScheme(scheme(seats.get(slot), invocation))
                        .withTeam(slot * teams / seats.size()))
                .toList();
    }

    /** Returns a trace for each of a match's players, or none at all if nobody was given one. */
    List<Trace> traces(Match match, Invocation invocation) {
        List<Seat> seats = all().subList(0, match.playerCount());
        invocation.refuseAny(
                all().stream()
                        .skip(seats.size())
                        .map(seat -> "--" + seat.id + "-trace")
                        .toList(),
                "is given, but the match has " + seats.size() + " players");
        Buttons buttons = match.rules().buttons();
        if (seats.stream().allMatch(seat -> seat.trace == null)) {
            return List.of();
        }
        return seats.stream()
                .map(seat -> Arguments.trace(
                        invocation, "--" + seat.id + "-trace", Objects.requireNonNullElse(seat.trace, ""), buttons))
                .toList();
    }

    /** Returns the names of the options that say who plays and with what scheme. */
    List<String> lineUpOptions() {
        return all().stream()
                .flatMap(seat -> Stream.of("--" + seat.id, "--" + seat.id + "-scheme"))
                .toList();
    }

    private List<Seat> all() {
        return List.of(
                new Seat("p1", p1, p1Trace, p1Scheme),
                new Seat("p2", p2, p2Trace, p2Scheme),
                new Seat("p3", p3, p3Trace, p3Scheme),
                new Seat("p4", p4, p4Trace, p4Scheme));
    }

    private List<Seat> taken(Invocation invocation) {
        if (p1 == null || p2 == null) {
            throw invocation.wrongCall("name the fighters with --p1 and --p2, or a whole match with --content");
        }
        List<Seat> all = all();
        for (Seat seat : all) {
            if (seat.fighters == null && (seat.trace != null || seat.scheme != null)) {
                throw invocation.wrongCall(
                        "--" + seat.id + (seat.trace != null ? "-trace" : "-scheme") + " needs --" + seat.id);
            }
        }
        if (p3 == null && p4 != null) {
            throw invocation.wrongCall("--p4 needs --p3");
        }
        return all.stream().filter(seat -> seat.fighters != null).toList();
    }

    private static Fighter[] fighters(Seat seat, Rules rules, Invocation invocation) {
        List<String> names = Arguments.team(Objects.requireNonNull(seat.fighters));
        if (names.size() != rules.teamSize()) {
            throw invocation.wrongCall("--" + seat.id + " names " + names.size() + ", but in "
                    + Wording.quote(rules.name()) + " a player has "
                    + (rules.teamSize() == 1
                            ? "one fighter; for teams, see --mode"
                            : rules.teamSize() + " fighters, with commas between"));
        }
        return names.stream().map(name -> invocation.fighter(name, rules)).toArray(Fighter[]::new);
    }

    private static ControlScheme scheme(Seat seat, Invocation invocation) {
        String given = Objects.requireNonNullElse(seat.scheme, "classic");
        var schemes = new TreeMap<String, ControlScheme>();
        Arrays.stream(ControlScheme.values()).forEach(scheme -> schemes.put(spelling(scheme.name()), scheme));
        ControlScheme scheme = schemes.get(spelling(given));
        if (scheme == null) {
            throw invocation.wrongCall(
                    "--" + seat.id + "-scheme: " + Wording.unknown("scheme", given, schemes.keySet()));
        }
        return scheme;
    }

    private static String spelling(String name) {
        return name.toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
