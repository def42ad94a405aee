package dev.kumite.fight.define;

/**
 * How a fighter stands, which decides its boxes, what it can block and how a hit moves it. Later releases may add
 * constants.
 */
public enum Posture {
    STANDING,
    CROUCHING,
    AIRBORNE,
    DOWNED
}
