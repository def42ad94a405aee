package dev.kumite.checks;

import dev.kumite.content.Library;
import dev.kumite.fight.Entrant;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Match;
import dev.kumite.fight.MatchBuilder;
import dev.kumite.fight.Rules;
import dev.kumite.fight.Stage;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.spec.Encoding;
import dev.kumite.input.ControlScheme;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Who fights under which rules, drawn from a seed. The same card can be played with its slots reversed. */
record Card(Rules rules, Stage stage, List<Entrant> entrants, long seed) {
    static final Library LIBRARY = Library.of(Card.class.getClassLoader());

    private static final Map<String, Fighter> BAKED = new TreeMap<>();
    private static final Map<String, Rules> RULESETS = new TreeMap<>();

    /** Returns the bundled rulesets and the example mechanic's. */
    static List<String> modes() {
        return Stream.concat(LIBRARY.rulesets().stream(), Stream.of("drive")).toList();
    }

    static Card draw(String mode, long seed) {
        return draw(rules(mode), seed);
    }

    /** Consecutive seeds put each fighter in the first slot against each other in turn. */
    static Card draw(Rules rules, long seed) {
        List<String> names = LIBRARY.fighters();
        var random = new SplittableRandom(seed);
        int players = rules.definition().get(RulesDef.PLAYERS);
        int teams = rules.definition().find(RulesDef.TEAMS).orElse(players);
        var entrants = new ArrayList<Entrant>();
        for (int slot = 0; slot < players; slot++) {
            long first = seed + slot * (1 + seed / names.size());
            Fighter[] team = LongStream.range(first, first + rules.teamSize())
                    .mapToObj(pick -> fighter(names.get((int) (pick % names.size())), rules))
                    .toArray(Fighter[]::new);
            entrants.add(Entrant.of("p" + slot, team)
                    .withTeam(slot * teams / players)
                    .withScheme(List.of(ControlScheme.values()).get(Math.max(0, random.nextInt(7) - 3))));
        }
        return new Card(rules, LIBRARY.stageFor(rules), entrants, seed);
    }

    static synchronized Rules rules(String mode) {
        return RULESETS.computeIfAbsent(mode, LIBRARY::rules);
    }

    static synchronized Fighter fighter(String name, Rules rules) {
        return BAKED.computeIfAbsent(
                name + Arrays.toString(Encoding.encode(rules.definition())), key -> LIBRARY.fighter(name, rules));
    }

    Match match() {
        return match(entrants);
    }

    /** Returns the match with slots reversed, which also swaps the sides that the players start on. */
    Match reversed() {
        var reversed = new ArrayList<>(entrants);
        Collections.reverse(reversed);
        return match(reversed);
    }

    private Match match(List<Entrant> order) {
        MatchBuilder builder = Match.builder(rules, stage).seed(seed).meter(seed % 2 == 0 ? 3000 : 0);
        order.forEach(builder::add);
        return builder.build();
    }

    @Override
    public String toString() {
        return rules.name() + ", seed " + seed;
    }
}
