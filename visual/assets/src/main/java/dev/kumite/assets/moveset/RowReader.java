package dev.kumite.assets.moveset;

import dev.kumite.anim.moveset.Facet;
import dev.kumite.anim.moveset.Row;
import dev.kumite.anim.moveset.Rule;
import dev.kumite.anim.moveset.Transition;
import dev.kumite.anim.moveset.Transition.Easing;
import dev.kumite.anim.moveset.Transition.Sync;
import dev.kumite.assets.internal.Measures;
import dev.kumite.assets.moveset.MoveSetDef.EntryDef;
import dev.kumite.assets.moveset.MoveSetDef.EventDef;
import dev.kumite.assets.moveset.MoveSetDef.FacetDef;
import dev.kumite.assets.moveset.MoveSetDef.RuleDef;
import dev.kumite.core.problem.Problems;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Spec;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;

/** Makes rows and rules of what a file says. It notes each problem at its place, and goes on to find the rest. */
final class RowReader {
    /** As files spell them, in the order of the constants. */
    private static final List<String> EASINGS = List.of("Linear", "SmoothStep");

    private static final List<String> SYNCS = List.of("None", "Phase", "ClosestFoot");

    private final Problems problems;

    RowReader(Problems problems) {
        this.problems = problems;
    }

    Optional<Row> row(Spec<EntryDef> entry) {
        return problems.attempt(entry.where(), () -> {
            Row.Builder row = Row.builder(entry.get(EntryDef.NAME), entry.get(EntryDef.CLIP));
            for (Spec<FacetDef> facet : entry.get(EntryDef.FACETS)) {
                problems.attempt(facet.where(FacetDef.VALUE), () -> row.facet(facet(facet)));
            }
            for (Spec<EventDef> event : entry.get(EntryDef.EVENTS)) {
                number(event, EventDef.PHASE, phase -> row.event(event.get(EventDef.NAME), phase));
            }
            number(entry, EntryDef.SPEED, row::speed);
            number(entry, EntryDef.TURN_RATE, row::turnRate);
            number(entry, EntryDef.FOOT_PHASE, row::footPhase);
            Optional<Double> min = number(entry, EntryDef.MIN_RATE, rate -> rate);
            Optional<Double> max = number(entry, EntryDef.MAX_RATE, rate -> rate);
            if (min.isPresent() && max.isPresent()) {
                boolean blamesMin = entry.has(EntryDef.MIN_RATE) && (min.get() <= 0 || max.get() > 0);
                problems.attempt(
                        entry.where(blamesMin ? EntryDef.MIN_RATE : EntryDef.MAX_RATE),
                        () -> row.rates(min.get(), max.get()));
            }
            return row.at(entry.where()).build();
        });
    }

    Rule rule(Spec<RuleDef> rule) {
        Transition base = rule.get(RuleDef.ALLOWED) ? Transition.DEFAULT : Transition.FORBIDDEN;
        Transition transition = number(rule, RuleDef.DURATION, base::withSeconds)
                .orElse(base)
                .withEasing(choice(rule, RuleDef.EASING, EASINGS, Easing.values()))
                .withSync(choice(rule, RuleDef.SYNC, SYNCS, Sync.values()));
        return Rule.of(facets(rule.get(RuleDef.FROM)), facets(rule.get(RuleDef.TO)), transition)
                .withMask(rule.get(RuleDef.MASK))
                .at(rule.where(RuleDef.MASK));
    }

    private List<Facet> facets(List<Spec<FacetDef>> facets) {
        return facets.stream()
                .flatMap(facet -> problems.attempt(facet.where(FacetDef.VALUE), () -> facet(facet)).stream())
                .toList();
    }

    private static Facet facet(Spec<FacetDef> facet) {
        String key = facet.get(FacetDef.KEY);
        return facet.has(FacetDef.VALUE) ? Facet.of(key, facet.get(FacetDef.VALUE)) : Facet.parse(key);
    }

    private <K, T> Optional<T> number(Spec<K> spec, Key<K, String> key, DoubleFunction<T> use) {
        return Measures.read(spec, key, problems, use);
    }

    /** Takes {@code ClosestFoot}, {@code closest-foot} and the like. */
    private <E> E choice(Spec<RuleDef> rule, Key<RuleDef, String> key, List<String> spellings, E[] constants) {
        String word = rule.get(key);
        for (int i = 0; i < constants.length; i++) {
            if (spellings.get(i).equalsIgnoreCase(word.replaceAll("[-_ ]", ""))) {
                return constants[i];
            }
        }
        problems.add(rule.where(key), Wording.unknown(key.name(), word, spellings));
        return constants[0];
    }
}
