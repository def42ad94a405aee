package dev.kumite.game.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.Entrant;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Match;
import dev.kumite.fight.MatchBuilder;
import dev.kumite.fight.Rules;
import dev.kumite.fight.Stage;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.input.ControlScheme;
import dev.kumite.net.Setup;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a room plays: the host's mode and stage, and the fighters that suit them.
 *
 * @param note names the mode and stage to other machines
 */
record Bill(String note, Rules rules, Stage stage, Map<String, Fighter> fighters) {
    /** No name has it, since names are those of files. */
    static final String SEPARATOR = "/";

    private static final String CHOICE_VERSION = "1";

    /** One player's choice: a fighter, or a tag team in order, and a control scheme. */
    record Pick(List<String> team, ControlScheme scheme) {
        byte[] encode() {
            return String.join(SEPARATOR, CHOICE_VERSION, scheme.name(), String.join(SEPARATOR, team))
                    .getBytes(UTF_8);
        }
    }

    int mostPlayers() {
        return rules.definition().get(RulesDef.PLAYERS);
    }

    /** Returns how many players a room is for: as many as are wanted, or with null as the ruleset has. */
    int players(@Nullable Integer wanted) {
        if (wanted != null && wanted > mostPlayers()) {
            throw new ProblemException(
                    Wording.quote(rules.name()) + " is for " + mostPlayers() + " players; choose a mode for more");
        }
        return wanted == null ? mostPlayers() : wanted;
    }

    Fighter fighter(String name) {
        return Objects.requireNonNull(fighters.get(Catalogue.offered("fighter", name, fighters.keySet())));
    }

    /** Returns a whole team that begins with the wanted fighters. Refuses too many, and any that is not on offer. */
    List<String> team(List<String> wanted) {
        if (wanted.size() > rules.teamSize()) {
            throw wrongSize(wanted);
        }
        List<String> names = List.copyOf(fighters.keySet());
        return IntStream.range(0, rules.teamSize())
                .mapToObj(place -> place < wanted.size()
                        ? Catalogue.offered("fighter", wanted.get(place), names)
                        : names.get(place % names.size()))
                .toList();
    }

    /** Returns a whole team that begins with as many of the wanted fighters as this mode can have. */
    List<String> suited(List<String> wanted) {
        return team(wanted.stream()
                .filter(name -> fighters.keySet().stream().anyMatch(name::equalsIgnoreCase))
                .limit(rules.teamSize())
                .toList());
    }

    /** Builds the match that every machine builds. Refuses a choice that no honest game makes, and names its player. */
    Match match(Setup setup) {
        MatchBuilder builder = Match.builder(rules, stage);
        for (int slot = 0; slot < setup.playerCount(); slot++) {
            try {
                builder.add(entrant(slot, setup.choice(slot)).withTeam(Lineup.team(rules, setup.playerCount(), slot)));
            } catch (ProblemException refusal) {
                throw new ProblemException(
                        "the choice of " + setup.name(slot) + " cannot be played: " + refusal.getMessage());
            }
        }
        return builder.seed(setup.seed()).intro(true).build();
    }

    private Entrant entrant(int slot, byte[] choice) {
        List<String> words = List.of(new String(choice, UTF_8).split(SEPARATOR, -1));
        if (words.size() < 2 || !words.get(0).equals(CHOICE_VERSION)) {
            throw new ProblemException("it is not in a form that this release reads");
        }
        List<String> schemes =
                Stream.of(ControlScheme.values()).map(ControlScheme::name).toList();
        var scheme = ControlScheme.valueOf(Catalogue.offered("scheme", words.get(1), schemes));
        List<String> team = words.subList(2, words.size());
        Fighter[] chosen = team.stream().map(this::fighter).toArray(Fighter[]::new);
        if (chosen.length != rules.teamSize()) {
            throw wrongSize(team);
        }
        return Entrant.of(Lineup.id(slot), chosen).withScheme(scheme);
    }

    private ProblemException wrongSize(List<String> team) {
        return new ProblemException(Wording.quote(rules.name()) + " takes " + rules.teamSize()
                + (rules.teamSize() == 1 ? " fighter" : " fighters") + " for each player, not " + team.size());
    }
}
