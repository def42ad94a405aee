package dev.kumite.fight;

/** Does what each timeline says for this tick. Every expression is evaluated before any window takes effect. */
final class TimelinePhase {
    private final Match match;
    private final Cast cast;
    private boolean spawned;

    TimelinePhase(Match match, Cast cast) {
        this.match = match;
        this.cast = cast;
    }

    /** Bodies go first, so that an entity plays its own first tick on the tick that a body spawns it. */
    void run() {
        run(cast.bodies, cast.bodyCount);
        if (cast.entityCount > 0) {
            run(cast.entities, cast.entityCount);
        }
    }

    private void run(Actor[] actors, int count) {
        boolean any = false;
        for (int i = 0; i < count; i++) {
            if (acts(actors[i])) {
                evaluate(actors[i]);
                any = true;
            }
        }
        spawned = false;
        for (int i = 0; any && i < count; i++) {
            if (acts(actors[i])) {
                apply(actors[i]);
            }
        }
        if (spawned) {
            cast.gather();
        }
    }

    private static boolean acts(Actor actor) {
        return !actor.frozen && actor.playhead.frame().acts;
    }

    private static void evaluate(Actor actor) {
        Frame frame = actor.playhead.frame();
        actor.conditions = 0;
        for (Window window : frame.conditional) {
            if (window.when != null && window.when.applyAsInt(actor) != 0) {
                actor.conditions |= window.conditionBit;
            }
        }
        int due = actor.playhead.unfired(actor.conditions);
        int amount = 0;
        for (Window window : frame.firing) {
            if ((window.conditionBit & ~due) == 0) {
                for (Baker.Change change : window.gains) {
                    actor.amounts[amount++] = change.amount().applyAsInt(actor);
                }
                for (Baker.Change change : window.sets) {
                    actor.amounts[amount++] = change.amount().applyAsInt(actor);
                }
            }
        }
    }

    private void apply(Actor actor) {
        Playhead playhead = actor.playhead;
        Frame frame = playhead.frame();
        int due = playhead.unfired(actor.conditions);
        if (frame.affectsState) {
            playhead.setConditions(actor.conditions);
        }
        for (Window window : frame.steering) {
            if (playhead.counts(window)) {
                steer(actor, window);
            }
        }
        int amount = 0;
        for (Window window : frame.firing) {
            if ((window.conditionBit & ~due) == 0) {
                for (Baker.Change change : window.gains) {
                    actor.owner().gain(change.index(), actor.amounts[amount++]);
                }
                for (Baker.Change change : window.sets) {
                    actor.owner().variables.set(change.index(), actor.amounts[amount++]);
                }
                fire(actor, window);
            }
        }
    }

    private void steer(Actor actor, Window window) {
        if (window.track) {
            Body target = actor.owner().target();
            if (actor instanceof Body body) {
                match.space.face(body);
            } else if (target != null) {
                actor.turn(target.x() - actor.x(), target.z() - actor.z());
            }
        }
        if (window.velocity != null) {
            actor.apply(window.velocity);
        }
        if (window.factor != null) {
            actor.scaleVelocity(window.factor);
        }
        if (window.boost != null) {
            actor.addVelocity(window.boost);
        }
    }

    private void fire(Actor actor, Window window) {
        Body owner = actor.owner();
        if (window.turn) {
            actor.turnRound();
        }
        Entity entity = window.spawn == null ? null : owner.pool.placeFor(window.spawn.entity());
        if (entity != null && window.spawn != null) {
            entity.spawn(window.spawn, actor);
            entity.raise(FightEvents.SPAWN).named(entity.kind().timeline().name());
            if (actor != owner) {
                entity.playhead.waitForNextTick();
            }
            spawned = true;
        }
        if (window.stance != Baker.NONE) {
            owner.controller().stances.enter(window.stance);
        }
        for (int i = 0; i < window.cues.size(); i++) {
            actor.raise(FightEvents.CUE).named(window.cues.get(i));
        }
        if (window.superFreeze > 0) {
            match.freeze(window.superFreeze);
            actor.raise(FightEvents.SUPER_FREEZE).named(actor.playhead.name()).worth(window.superFreeze);
        }
        if (window.team != null && owner.isPoint() && match.isFighting()) {
            owner.player().bench.ask(window.team);
        }
    }
}
