package dev.kumite.fight;

import dev.kumite.core.EventType;

/**
 * The kinds of event that a match raises. An event's source and target are players' slots. They are immutable, and
 * later releases may add kinds and flags.
 */
public final class FightEvents {
    /** A move starts. Flags: {@link #EMULATED}. */
    public static final EventType MOVE = new EventType("move");
    /** A move is left, however that comes about. It precedes the next one's {@link #MOVE}. */
    public static final EventType MOVE_END = new EventType("moveEnd");
    /** A hit lands. The amount is its damage. Flags: {@link #COUNTER}, {@link #PUNISH}, {@link #LAUNCH}, {@link #VETOED}. */
    public static final EventType HIT = new EventType("hit");
    /** A hit is blocked. The source is the attacker, and the amount is chip damage. */
    public static final EventType BLOCK = new EventType("block");
    /** A throw catches its victim. Its damage follows as a {@link #HIT}. */
    public static final EventType THROW = new EventType("throw");
    /** The source breaks the target's throw. */
    public static final EventType THROW_BREAK = new EventType("throwBreak");
    /** The source parries the target's hit. */
    public static final EventType PARRY = new EventType("parry");
    /** The target's armor takes the source's hit. The amount is the damage. */
    public static final EventType ARMOR = new EventType("armor");
    /** The source's attack meets another attack, or an entity. */
    public static final EventType CLASH = new EventType("clash");
    /** The source empties the target's guard meter. */
    public static final EventType GUARD_BREAK = new EventType("guardBreak");
    /** An entity appears. */
    public static final EventType SPAWN = new EventType("spawn");
    /** The source stops the match. The amount is for how many ticks. */
    public static final EventType SUPER_FREEZE = new EventType("superFreeze");
    /** A timeline names a sound, effect or camera shot, or a stage its music. */
    public static final EventType CUE = new EventType("cue");
    /** A jump leaves the ground. */
    public static final EventType JUMP = new EventType("jump");
    /** A fighter lands on its feet. */
    public static final EventType LAND = new EventType("land");
    /** A fighter falls to the floor. */
    public static final EventType KNOCKDOWN = new EventType("knockdown");
    /** A fighter bounces off the floor or a wall, or sticks to a wall. */
    public static final EventType BOUNCE = new EventType("bounce");
    /** A teammate comes on stage, or a fighter returns after a KO. The name is the fighter's. */
    public static final EventType ENTER = new EventType("enter");
    /** The target is knocked out. The source has the credit, if anyone has. Flags: {@link #RING_OUT}. */
    public static final EventType KO = new EventType("ko");
    /** A round is set up. The amount is its number. */
    public static final EventType ROUND_START = new EventType("roundStart");
    /** The first tick of a round on which fighters can act. */
    public static final EventType FIGHT = new EventType("fight");
    /** The timer ends a round. */
    public static final EventType TIME_OUT = new EventType("timeOut");
    /** A round is scored. The amount is the winning team, or -1. */
    public static final EventType ROUND_END = new EventType("roundEnd");
    /** The match ends. The amount is the winning team, or -1. */
    public static final EventType MATCH_END = new EventType("matchEnd");
    /** The match starts again. */
    public static final EventType REMATCH = new EventType("rematch");

    /** The hit caught an attack's startup or active ticks. */
    public static final int COUNTER = 1;
    /** The hit caught an attack's recovery. */
    public static final int PUNISH = 1 << 1;
    /** The hit sent its victim into the air. */
    public static final int LAUNCH = 1 << 2;
    /** A mechanic refused the hit, which did nothing. */
    public static final int VETOED = 1 << 3;
    /** A control scheme's shortcut stood for the move's own command. */
    public static final int EMULATED = 1 << 4;
    /** The fighter left the stage. */
    public static final int RING_OUT = 1 << 5;

    private FightEvents() {}
}
