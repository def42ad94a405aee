package dev.kumite.fight.define;

/**
 * How a fighter who was hit into the air, and not knocked down, gets control back before landing. Later releases may
 * add constants.
 */
public enum AirRecovery {
    /** As soon as its untechable time ends. */
    AUTO,
    /** By holding a button once its untechable time ends. */
    BUTTON,
    NEVER
}
