package dev.kumite.game.internal;

import dev.kumite.content.Library;
import dev.kumite.fight.Entrant;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Match;
import dev.kumite.fight.MatchBuilder;
import dev.kumite.fight.Rules;
import dev.kumite.input.ControlScheme;
import java.util.HashMap;
import java.util.List;
import java.util.function.UnaryOperator;

/** What a {@link Lineup} had chosen at one moment, by name or path. Immutable, so any thread can load it again. */
record MatchRecipe(Library library, String mode, String stage, List<Seat> seats) {
    /** A player's fighters, as many as the largest team takes, and control scheme. */
    record Seat(List<String> fighters, ControlScheme scheme) {}

    /** Loads an ordinary match, with its intro. */
    Match match(long seed) {
        return load(rules -> rules).seed(seed).intro(true).build();
    }

    /**
     * Loads all of it afresh, and throws {@link dev.kumite.core.problem.ProblemException} if any of it is broken.
     *
     * @param adapt changes the ruleset before the fighters are loaded for it
     */
    MatchBuilder load(UnaryOperator<Rules> adapt) {
        Rules rules = adapt.apply(library.rules(mode));
        MatchBuilder builder =
                Match.builder(rules, stage.equals(Lineup.USUAL_STAGE) ? library.stageFor(rules) : library.stage(stage));
        var loaded = new HashMap<String, Fighter>();
        for (int slot = 0; slot < seats.size(); slot++) {
            Fighter[] team = seats.get(slot).fighters().stream()
                    .limit(rules.teamSize())
                    .map(choice -> loaded.computeIfAbsent(choice, name -> library.fighter(name, rules)))
                    .toArray(Fighter[]::new);
            builder.add(Entrant.of(Lineup.id(slot), team)
                    .withTeam(Lineup.team(rules, seats.size(), slot))
                    .withScheme(seats.get(slot).scheme()));
        }
        return builder;
    }
}
