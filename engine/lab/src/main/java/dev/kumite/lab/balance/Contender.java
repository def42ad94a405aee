package dev.kumite.lab.balance;

import dev.kumite.fight.Fighter;
import dev.kumite.lab.bot.Level;

/** A fighter in a tournament, and the level of the bot that plays it. In a tag mode it is a team of copies. */
public record Contender(Fighter fighter, Level level) {}
