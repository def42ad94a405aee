package dev.kumite.fight.internal.builtin;

import dev.kumite.core.Events;
import dev.kumite.core.Fixed;
import dev.kumite.core.IntField;
import dev.kumite.core.Role;
import dev.kumite.core.Scope;
import dev.kumite.fight.Body;
import dev.kumite.fight.Match;
import dev.kumite.fight.Mechanic;
import dev.kumite.fight.Rules;
import dev.kumite.fight.contact.Contact;
import dev.kumite.fight.contact.Verdict;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.define.SuperMeterDef;
import dev.kumite.fight.spec.Spec;

/** Pays super meter for hitting, being blocked, blocking and being hit, and a bonus for a round's first hit. */
final class SuperMeter implements Mechanic {
    @Override
    public String id() {
        return "super-meter";
    }

    @Override
    public int revision() {
        return 1;
    }

    @Override
    public Hooks attach(Match match, Scope scope) {
        return new Payments(match, scope);
    }

    private static final class Payments implements Hooks {
        private static final int NOT_YET = -1;

        private final Match match;
        private final int meter;
        private final int share;
        private final int blockedShare;
        private final int victimShare;
        private final int firstHitBonus;
        private final IntField firstHitTick;

        Payments(Match match, Scope scope) {
            this.match = match;
            Spec<SuperMeterDef> spec = match.rules().definition().get(RulesDef.SUPER_METER);
            meter = match.players().get(0).meters().indexOf(Rules.SUPER);
            share = spec.fixed(SuperMeterDef.SHARE);
            blockedShare = spec.fixed(SuperMeterDef.BLOCKED);
            victimShare = spec.fixed(SuperMeterDef.VICTIM);
            firstHitBonus = spec.get(SuperMeterDef.FIRST_HIT);
            firstHitTick = scope.field("firstHitTick", Role.CLOCK);
        }

        @Override
        public void roundStarted() {
            firstHitTick.set(NOT_YET);
        }

        @Override
        public void afterContact(Contact<Body> contact, Events events) {
            boolean hit = contact.verdict() == Verdict.HIT;
            if (!hit && contact.verdict() != Verdict.BLOCKED && contact.verdict() != Verdict.ABSORBED) {
                return;
            }
            int worth = contact.hit().meter() >= 0 ? contact.hit().meter() : Fixed.times(contact.power(), share);
            contact.attacker().meters().gain(meter, hit ? worth : Fixed.times(worth, blockedShare));
            if (contact.leads()) {
                contact.target().meters().gain(meter, Fixed.times(worth, victimShare));
            }
            if (hit && (firstHitTick.get() == NOT_YET || firstHitTick.get() == match.tick())) {
                firstHitTick.set(match.tick());
                contact.attacker().meters().gain(meter, firstHitBonus);
            }
        }
    }
}
