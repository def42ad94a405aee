package dev.kumite.anim.cloth;

/** How much work goes into a character's cloth. More may be added. */
public enum Detail {
    /** Every joint is a particle with a motion of its own. */
    SIMULATED,

    /** Each piece sways as one, through shapes that were recorded from the simulation, and is kept out of the body. */
    BAKED,

    /** The joints stay where the animation puts them. */
    OFF
}
