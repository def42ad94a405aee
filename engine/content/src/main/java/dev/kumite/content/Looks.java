package dev.kumite.content;

import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.Problems;
import dev.kumite.fight.MatchDecoder;
import dev.kumite.fight.Rules;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.define.StageDef;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.Spec;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Dresses a decoded definition as whichever one on offer in a library has the same name. */
final class Looks implements MatchDecoder.Wardrobe {
    private final Library library;

    Looks(Library library) {
        this.library = library;
    }

    @Override
    public <K> Spec<K> dress(Spec<K> definition, @Nullable Rules rules) {
        Shape<?> shape = definition.shape();
        if (shape == RulesDef.SHAPE) {
            return dress(
                    definition, library.rulesets(), name -> library.rules(name).definition());
        }
        if (shape == StageDef.SHAPE) {
            return dress(
                    definition, library.stages(), name -> library.stage(name).definition());
        }
        return rules == null
                ? definition
                : dress(
                        definition,
                        library.fighters(),
                        name -> library.fighter(name, rules).definition());
    }

    /** A file that no longer loads only costs its looks. */
    private static <K> Spec<K> dress(Spec<K> definition, List<String> offered, Function<String, Spec<?>> load) {
        for (String name : offered) {
            Optional<Spec<?>> model = new Problems().attempt(Location.NOWHERE, () -> load.apply(name));
            if (model.isPresent() && nameOf(model.get()).equals(nameOf(definition))) {
                return definition.dressedAs(model.get());
            }
        }
        return definition;
    }

    private static <K> Optional<?> nameOf(Spec<K> spec) {
        return spec.shape().find("name").flatMap(spec::find);
    }
}
