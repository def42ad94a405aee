package dev.kumite.fight;

import static dev.kumite.fight.Kit.RULES;

import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.spec.Spec;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** Runs each test of a subclass four times, with slots and sides swapped. */
@ParameterizedClass
@EnumSource(Seat.class)
abstract class InEverySeat {
    @Parameter
    Seat seat;

    /** Stands fighters a and b with their push boxes touching. */
    final Spar touching(Spec<FighterDef> a, Spec<FighterDef> b) {
        return touching(RULES, a, b);
    }

    final Spar touching(Spec<RulesDef> rules, Spec<FighterDef> a, Spec<FighterDef> b) {
        return under(rules).add(a).add(b).start().at(-28, 28);
    }

    final Spar.Setup under(Spec<RulesDef> rules) {
        return new Spar.Setup(seat, rules);
    }
}
