package dev.kumite.content;

import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.Problems;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.Extensions;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Rules;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.InputDef;
import dev.kumite.fight.define.OverrideDef;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.spec.Spec;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Holds the names in a ruleset's buffer overrides against the fighters that can be found, which a ruleset alone cannot. */
final class OverrideNames {
    private final SortedMap<String, Set<String>> movesByFighter = new TreeMap<>();
    private final Set<String> anyonesMoves = new TreeSet<>();

    private OverrideNames() {}

    /** Refuses an override that names no such fighter or move. The fighters are read only if there are overrides. */
    static void check(Rules rules, Extensions extensions, Supplier<Stream<Spec<FighterDef>>> fighters) {
        Spec<InputDef> input = rules.definition().get(RulesDef.INPUT);
        List<Spec<OverrideDef>> overrides = input.get(InputDef.OVERRIDES);
        if (overrides.isEmpty()) {
            return;
        }
        Rules plain = Rules.of(rules.definition().with(RulesDef.INPUT, input.without(InputDef.OVERRIDES)), extensions);
        var names = new OverrideNames();
        fighters.get().filter(fighter -> fighter.has(FighterDef.NAME)).forEach(fighter -> names.add(fighter, plain));
        var problems = new Problems();
        overrides.forEach(override -> names.check(override, problems));
        problems.throwIfAny();
    }

    /** A fighter that cannot be baked under these rules still has the moves that its file names. */
    private void add(Spec<FighterDef> fighter, Rules rules) {
        Set<String> moves = movesByFighter.computeIfAbsent(fighter.get(FighterDef.NAME), name -> new TreeSet<>());
        new Problems()
                .attempt(Location.NOWHERE, () -> Fighter.of(fighter, rules))
                .ifPresentOrElse(
                        baked -> baked.moves().forEach(move -> moves.addAll(List.of(move.name(), move.family()))),
                        () -> moves.addAll(fighter.get(FighterDef.MOVES).keySet()));
        anyonesMoves.addAll(moves);
    }

    private void check(Spec<OverrideDef> override, Problems problems) {
        Optional<String> fighter = override.find(OverrideDef.FIGHTER);
        Set<String> moves = fighter.isPresent() ? movesByFighter.get(fighter.get()) : anyonesMoves;
        if (moves == null) {
            problems.add(
                    override.where(OverrideDef.FIGHTER),
                    Wording.unknown("fighter", fighter.orElseThrow(), movesByFighter.keySet())
                            + " (an override names a fighter that is on offer, or beside the ruleset's file)");
            return;
        }
        override.find(OverrideDef.MOVE)
                .filter(move -> !moves.contains(move))
                .ifPresent(
                        move -> problems.add(override.where(OverrideDef.MOVE), Wording.unknown("move", move, moves)));
    }
}
