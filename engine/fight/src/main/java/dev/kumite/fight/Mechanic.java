package dev.kumite.fight;

import dev.kumite.core.Events;
import dev.kumite.core.Scope;
import dev.kumite.fight.contact.Contact;
import java.util.Collections;
import java.util.Map;

/**
 * A rule that data cannot express. A ruleset names its mechanics by id, and they run in that order. Later releases add
 * only default methods.
 *
 * <p>To offer one, pass it to {@link Extensions#with(Mechanic)} or list it as a {@link java.util.ServiceLoader} service.
 * One instance serves all matches and threads, so it keeps no state: what changes lives in fields that its hooks
 * declare, which roll back with the rest. Hooks must be deterministic and should not allocate.
 */
public interface Mechanic {
    /** Returns the name by which rulesets, replays and handshakes know it. */
    String id();

    /** Returns a number that rises whenever its behaviour changes. */
    int revision();

    /** Returns the numbers that a ruleset may set for it, with their defaults. {@link Rules#setting} gives the values. */
    default Map<String, Integer> settings() {
        return Collections.emptyMap();
    }

    /**
     * Joins a match that is being built: declares fields in the scope and returns this match's hooks. The match's
     * players and bodies exist, but no field can be read or written until {@link Hooks#roundStarted}.
     */
    Hooks attach(Match match, Scope scope);

    /** The points in a tick at which a mechanic can act, in the order that they come. None runs in a super freeze. */
    interface Hooks {
        /** A round has been set up. */
        default void roundStarted() {}

        /** Input is recorded, and no move has advanced yet. */
        default void afterInput(Events events) {}

        /** Returns whether a body may start a move. It must change nothing. */
        default boolean allowsMove(Body body, Move move) {
            return true;
        }

        /** Moves have started and their timelines have run. */
        default void afterMoves(Events events) {}

        /** Everything has moved. */
        default void afterMotion(Events events) {}

        /** Returns whether a hit or throw may land. One that may not is reported with no damage. It must change nothing. */
        default boolean allowsHit(Contact<Body> contact) {
            return true;
        }

        /** A contact is decided and none is applied yet. Its damage and stun can be changed; nothing else should be. */
        default void beforeContact(Contact<Body> contact) {}

        /** All of the tick's contacts are applied, and this is one of them. */
        default void afterContact(Contact<Body> contact, Events events) {}

        /** The tick is over but for the judging of KOs and the round. */
        default void endOfTick(Events events) {}
    }
}
