package dev.kumite.fight;

import dev.kumite.fight.contact.Armor;
import dev.kumite.fight.define.HitKind;
import dev.kumite.fight.define.Posture;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What the windows of an actor's present tick say about it. Where several speak, the first in the timeline counts. */
final class Traits {
    private final Playhead playhead;

    Traits(Playhead playhead) {
        this.playhead = playhead;
    }

    /** The tests passed here capture nothing, so that they are not allocated. */
    private @Nullable Window first(Predicate<Window> test) {
        for (Window window : playhead.frame().traits) {
            if (test.test(window) && playhead.counts(window)) {
                return window;
            }
        }
        return null;
    }

    @Nullable
    Posture posture() {
        Window window = first(each -> each.posture != null);
        return window == null ? null : window.posture;
    }

    int gravity(int usual) {
        Window window = first(each -> each.gravity != Baker.NONE);
        return window == null ? usual : window.gravity;
    }

    int friction(int usual) {
        Window window = first(each -> each.friction != Baker.NONE);
        return window == null ? usual : window.friction;
    }

    boolean passesThrough() {
        return first(each -> each.passThrough) != null;
    }

    boolean hasOnlyItsOwnHurtBoxes() {
        return first(each -> each.onlyHurt) != null;
    }

    /** Where it puts a victim. */
    Window.@Nullable Victim grip() {
        Window window = first(each -> each.victim != null);
        return window == null ? null : window.victim;
    }

    boolean hasTag(String tag) {
        for (Window window : playhead.frame().traits) {
            if (window.tags.contains(tag) && playhead.counts(window)) {
                return true;
            }
        }
        return false;
    }

    boolean isInvulnerableTo(HitKind kind) {
        for (Window window : playhead.frame().traits) {
            if ((window.invulnerable & Baker.bit(kind)) != 0 && playhead.counts(window)) {
                return true;
            }
        }
        return false;
    }

    Window.@Nullable Parry parry(HitKind kind) {
        for (Window window : playhead.frame().traits) {
            if (window.parry != null && (window.parry.kinds() & Baker.bit(kind)) != 0 && playhead.counts(window)) {
                return window.parry;
            }
        }
        return null;
    }

    /** Armor that has a hit left. */
    @Nullable
    Armor armor() {
        for (Window window : playhead.frame().traits) {
            if (window.armor != null && playhead.armorUsed() < window.armor.hits() && playhead.counts(window)) {
                return window.armor;
            }
        }
        return null;
    }

    /** An attack that is not yet spent on a target. */
    Window.@Nullable Attack attackOn(int target) {
        for (Window window : playhead.frame().attacks) {
            if (window.attack != null && playhead.counts(window) && !playhead.isSpent(window.attack, target)) {
                return window.attack;
            }
        }
        return null;
    }

    /** The bits of the cancels that are open. They are read before conditions are gathered, so each asks the actor itself. */
    int openCancels(@Nullable Actor actor) {
        int open = 0;
        for (Window window : playhead.frame().cancels) {
            Window.Cancel cancel = window.cancel;
            if (cancel != null
                    && ((cancel.onHit() && playhead.hasHit())
                            || (cancel.onBlock() && playhead.wasBlocked())
                            || (cancel.onWhiff() && !playhead.hasConnected()))
                    && (window.when == null || (actor != null && window.when.applyAsInt(actor) != 0))) {
                open |= cancel.bit();
            }
        }
        return open;
    }

    /** The forward speed that it sets. */
    int forwardSpeed(int otherwise) {
        for (Window window : playhead.frame().steering) {
            if (window.velocity != null && window.velocity.x() != Baker.NONE && playhead.counts(window)) {
                return window.velocity.x();
            }
        }
        return otherwise;
    }
}
