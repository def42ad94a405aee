package dev.kumite.fight;

import dev.kumite.core.problem.Wording;
import dev.kumite.fight.define.EntityDef;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.internal.bake.ShortForm;
import dev.kumite.fight.spec.Spec;

/** A baked entity. */
record EntityKind(Move timeline, Window.Velocity velocity, int limit, int durability, boolean fragile) {
    static EntityKind bake(int index, String name, Spec<EntityDef> spec, Baker baker) {
        if (!spec.has(EntityDef.DURATION)) {
            baker.problems.add(spec.where(), "the entity " + Wording.quote(name) + " needs a duration");
        }
        Spec<MoveDef> timeline = MoveDef.BLANK
                .at(spec.where())
                .with(MoveDef.DURATION, spec.find(EntityDef.DURATION).orElse(EntityDef.DURATION.max()))
                .with(MoveDef.TIMELINE, ShortForm.entity(spec))
                .with(MoveDef.TAGS, spec.get(EntityDef.TAGS))
                .with(MoveDef.LOOK, spec.get(EntityDef.LOOK));
        return new EntityKind(
                new Move(index, name, timeline, true, baker),
                Window.Velocity.of(spec.get(EntityDef.VELOCITY)),
                spec.get(EntityDef.LIMIT),
                spec.get(EntityDef.DURABILITY),
                spec.get(EntityDef.FRAGILE));
    }
}
