package dev.kumite.fight.define;

/** What happens when a strike and a throw reach each other on one tick. */
public enum Precedence {
    STRIKE_WINS,
    THROW_WINS
}
