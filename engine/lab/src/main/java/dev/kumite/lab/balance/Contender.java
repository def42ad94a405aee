package dev.kumite.lab.balance;

import dev.kumite.fight.Fighter;
import dev.kumite.lab.bot.Level;

/** A fighter in a tournament, and the level of the bot that plays it. In a tag mode it is a team of copies. Immutable. */
public final class Contender {
    private final Fighter fighter;
    private final Level level;

    /** Has a bot of this level play a fighter. */
    public Contender(Fighter fighter, Level level) {
        this.fighter = fighter;
        this.level = level;
    }

    /** Returns the fighter. */
    public Fighter fighter() {
        return fighter;
    }

    /** Returns the bot's level. */
    public Level level() {
        return level;
    }
}
