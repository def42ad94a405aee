package dev.kumite.fight;

import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Problems;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.HitKind;
import dev.kumite.fight.define.LimitsDef;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.internal.bake.Budget;
import dev.kumite.fight.internal.bake.ShortForm;
import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Scalar;
import dev.kumite.fight.spec.Spec;
import dev.kumite.input.Command;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** What the baking of one fighter's moves shares: its rules and names, and the problems found so far. */
final class Baker {
    /** Stands for an absent index, and for an absent number that could be any other. */
    static final int NONE = Integer.MIN_VALUE;

    /** The index by which a {@link Change} means health. */
    static final int HEALTH = -1;

    /** Each refusal searches the fighter's names for a hint, and aliases can repeat one mistake without end. */
    private static final int MOST_REFUSALS = 500;

    /** A change to a resource or a variable. */
    record Change(int index, ToIntFunction<Actor> amount) {}

    /** Who hears of what is wrong. */
    enum Audience {
        /** Wants every problem, up to {@link #MOST_REFUSALS}. */
        AUTHOR,
        /** Needs only the first, and must not wait while a hint is found for each of thousands. */
        DECODER
    }

    final Rules rules;
    final Spec<FighterDef> fighter;
    final Symbols symbols;
    final Problems problems;
    final Budget budget;
    private final Audience audience;
    private final Vocabulary vocabulary;
    private int refusals;

    Baker(
            Rules rules,
            Spec<FighterDef> fighter,
            Map<String, Spec<MoveDef>> playable,
            Budget budget,
            Audience audience,
            Problems problems) {
        this.rules = rules;
        this.fighter = fighter;
        this.budget = budget;
        this.audience = audience;
        this.problems = problems;
        symbols = new Symbols(fighter, ShortForm.moves(playable, budget), rules, problems);
        vocabulary = new Vocabulary(symbols, rules, text -> command(text, LimitsDef.BLANK));
    }

    /** Runs a step that may be refused, and notes its problems. */
    <T> Optional<T> attempt(Location where, Supplier<T> step) {
        if (audience == Audience.DECODER) {
            problems.throwIfAny();
        }
        if (refusals >= MOST_REFUSALS) {
            throw new ProblemException(
                    fighter.where(),
                    "checking stopped after " + MOST_REFUSALS + " mistakes; mend them to see any more");
        }
        Optional<T> result = problems.attempt(where, step);
        refusals += result.isEmpty() ? 1 : 0;
        return result;
    }

    /** Parses a command, under the ruleset's limits, then the fighter's, then the given ones. */
    Command command(String text, Spec<LimitsDef> limits) {
        budget.command(text);
        return rules.input.command(text, limits.over(fighter.get(FighterDef.LIMITS)));
    }

    /** Compiles a key's expression. Null if it is absent, or wrong and reported. */
    <K> @Nullable ToIntFunction<Actor> expression(Spec<K> spec, Key<? super K, Scalar.Formula> key) {
        return spec.find(key)
                .flatMap(formula -> attempt(spec.where(key), () -> vocabulary.compile(formula.text())))
                .orElse(null);
    }

    /** Resolves a key's name. {@link #NONE} if it is absent, or wrong and reported. */
    <K> int index(Spec<K> spec, Key<? super K, String> key, ToIntFunction<String> lookup) {
        return spec.find(key)
                .flatMap(name -> attempt(spec.where(key), () -> lookup.applyAsInt(name)))
                .orElse(NONE);
    }

    /** Returns the union of the bits that a key's names stand for. */
    <K> int bits(Spec<K> spec, Key<? super K, List<String>> key, ToIntFunction<String> lookup) {
        int bits = 0;
        for (String name : spec.get(key)) {
            bits |= attempt(spec.where(key, name), () -> lookup.applyAsInt(name))
                    .orElse(0);
        }
        return bits;
    }

    /** Compiles a key's map from names to expressions. */
    <K> Change[] changes(Spec<K> spec, Key<K, Map<String, String>> key, ToIntFunction<String> lookup) {
        var changes = new ArrayList<Change>();
        spec.get(key)
                .forEach((name, text) -> attempt(
                                spec.where(key, name),
                                () -> new Change(lookup.applyAsInt(name), vocabulary.compile(text)))
                        .ifPresent(changes::add));
        return changes.toArray(Change[]::new);
    }

    int resourceOrHealth(String name) {
        return name.equals("health") ? HEALTH : Symbols.indexIn(symbols.resources, name, "resource");
    }

    int stance(String name, String special, int specialIndex) {
        return name.equalsIgnoreCase(special) ? specialIndex : Symbols.indexIn(symbols.stances, name, "stance");
    }

    /** Returns the bits of one kind of hit, or of all. */
    static int kindBits(String name) {
        int index =
                Symbols.indexIn(List.of("strike", "throw", "projectile", "all"), name.toLowerCase(Locale.ROOT), "kind");
        return index == HitKind.values().length ? (1 << index) - 1 : 1 << index;
    }

    static int bit(HitKind kind) {
        return switch (kind) {
            case STRIKE -> 1;
            case THROW -> 2;
            case PROJECTILE -> 4;
        };
    }
}
