package dev.kumite.fight;

import dev.kumite.core.Role;
import dev.kumite.core.Scope;
import dev.kumite.core.Struct;
import dev.kumite.fight.contact.Box;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One of the places for what a body spawns. It holds a projectile, trap or puppet while it is {@linkplain #onStage on
 * stage}. Not thread-safe. No method allocates.
 */
public final class Entity extends Actor {
    private static final Struct FIELDS = new Struct(Actor.FIELDS);
    private static final int DURABILITY = FIELDS.add("durability", Role.VALUE);

    private final Body owner;
    private final EntityKind[] kinds;

    Entity(Scope scope, Match match, Body owner, Fighter fighter, int targets) {
        super(
                scope,
                FIELDS,
                match,
                new Playhead(scope, fighter.entityTimelines, fighter.symbols.entities, targets, Playhead.UNHEARD),
                fighter);
        this.owner = owner;
        kinds = fighter.entityKinds;
    }

    @Override
    public Body owner() {
        return owner;
    }

    @Override
    public boolean onStage() {
        return playhead.isPlaying();
    }

    @Override
    public boolean isGrounded() {
        return y() == 0;
    }

    /** Returns how many more hits it can deal, cancel or take; 0 if it never wears out. */
    public int durability() {
        return read(DURABILITY);
    }

    @Override
    List<Box> ownHurtBoxes() {
        return List.of();
    }

    EntityKind kind() {
        return kinds[playhead.index()];
    }

    void spawn(Window.Spawn spawn, Actor parent) {
        EntityKind kind = kinds[spawn.entity()];
        playhead.start(kind.timeline(), parent.playhead.damageScale());
        write(DURABILITY, kind.durability());
        placeAhead(parent, spawn.x(), spawn.y());
        apply(spawn.velocity() != null ? spawn.velocity() : kind.velocity());
        frozen = false;
    }

    void advance(@Nullable Window jump) {
        if (jump != null && jump.loop != Baker.NONE) {
            playhead.loopTo(jump.loop);
        } else if (jump != null && jump.jump != Window.NOTHING) {
            playhead.continueIn(kinds[jump.jump].timeline());
            write(DURABILITY, kind().durability());
            apply(kind().velocity());
        } else if (jump == null && playhead.tick() < kind().timeline().duration()) {
            playhead.nextTick();
        } else {
            vanish();
        }
    }

    /** Takes durability. What survives can hit again once its hitstop is over. */
    void wear(int amount, int hitstop) {
        playhead.freeze(hitstop);
        if (durability() > amount) {
            increase(DURABILITY, -amount);
            playhead.rearm();
        } else if (durability() > 0) {
            vanish();
        }
    }

    /** Leaves nothing behind, so that equal situations are equal states. */
    void vanish() {
        playhead.stop();
        playhead.thaw();
        erase(FIELDS);
    }
}
