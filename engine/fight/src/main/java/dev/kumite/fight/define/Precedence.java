package dev.kumite.fight.define;

/** What happens when a strike and a throw reach each other on one tick. Later releases may add constants. */
public enum Precedence {
    STRIKE_WINS,
    THROW_WINS
}
