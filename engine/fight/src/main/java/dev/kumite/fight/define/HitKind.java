package dev.kumite.fight.define;

/** What kind of attack a hit is. Invulnerability, parries and priority go by it. Later releases may add constants. */
public enum HitKind {
    STRIKE,
    THROW,
    PROJECTILE
}
