package dev.kumite.fight;

import dev.kumite.core.Scope;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One body's places for entities, and the limit on each kind. */
final class EntityPool {
    final Entity[] places;
    private final Fighter fighter;

    EntityPool(Scope scope, Body owner, Fighter fighter) {
        this.fighter = fighter;
        int wanted =
                Arrays.stream(fighter.entityKinds).mapToInt(EntityKind::limit).sum();
        places = new Entity[Math.min(Fighter.MAX_ENTITIES, wanted)];
        Arrays.setAll(
                places,
                i -> new Entity(scope.child("entity" + i), owner.match, owner, fighter, owner.playhead.targets()));
    }

    int count(String name) {
        return count(fighter.symbols.entities.indexOf(name));
    }

    private int count(int kind) {
        int count = 0;
        for (Entity entity : places) {
            count += entity.onStage() && entity.playhead.index() == kind ? 1 : 0;
        }
        return count;
    }

    /** Returns an unused place for an entity of this kind, or null if too many live. */
    @Nullable
    Entity placeFor(int kind) {
        if (count(kind) < fighter.entityKinds[kind].limit()) {
            for (Entity entity : places) {
                if (!entity.onStage()) {
                    return entity;
                }
            }
        }
        return null;
    }

    void loseFragile() {
        for (Entity entity : places) {
            if (entity.onStage() && entity.kind().fragile()) {
                entity.vanish();
            }
        }
    }

    void clear() {
        for (Entity entity : places) {
            entity.vanish();
        }
    }
}
