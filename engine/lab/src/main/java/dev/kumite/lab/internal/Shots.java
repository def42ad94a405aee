package dev.kumite.lab.internal;

import dev.kumite.fight.Body;
import dev.kumite.fight.define.EntityDef;
import dev.kumite.fight.define.HitDef;
import dev.kumite.fight.define.WindowDef;
import dev.kumite.fight.spec.Spec;
import java.util.stream.Stream;

/** Questions about what a fighter spawns. */
public final class Shots {
    private Shots() {}

    /** Returns whether a body has any entity on stage. Allocates nothing. */
    public static boolean areOut(Body body) {
        for (int i = 0; i < body.entities().size(); i++) {
            if (body.entities().get(i).onStage()) {
                return true;
            }
        }
        return false;
    }

    /** Returns an entity's hits: that of its whole life, and then those of its timeline. */
    public static Stream<Spec<HitDef>> hitsOf(Spec<EntityDef> entity) {
        return Stream.concat(
                entity.find(EntityDef.HIT).stream(),
                entity.get(EntityDef.TIMELINE).stream().flatMap(window -> window.find(WindowDef.HIT).stream()));
    }
}
