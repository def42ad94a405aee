package dev.kumite.fight;

import java.util.Arrays;

/** Scratch: the actors that are on stage, listed once so that each phase need not search for them. */
final class Cast {
    private final Body[] everyBody;
    final Body[] bodies;
    final Entity[] entities;
    int bodyCount;
    int entityCount;

    Cast(Body[] everyBody) {
        this.everyBody = everyBody;
        bodies = everyBody.clone();
        entities = Arrays.stream(everyBody)
                .flatMap(body -> Arrays.stream(body.pool.places))
                .toArray(Entity[]::new);
    }

    void gather() {
        bodyCount = 0;
        entityCount = 0;
        for (Body body : everyBody) {
            if (body.onStage()) {
                // The lists seldom change, and a store of a reference costs a write barrier.
                if (bodies[bodyCount] != body) {
                    bodies[bodyCount] = body;
                }
                bodyCount++;
            }
            for (Entity entity : body.pool.places) {
                if (entity.onStage()) {
                    entities[entityCount++] = entity;
                }
            }
        }
    }
}
