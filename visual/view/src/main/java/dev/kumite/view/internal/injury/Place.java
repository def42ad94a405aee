package dev.kumite.view.internal.injury;

/** Where on a body a blow lands. */
public enum Place {
    HEAD,
    CHEST,
    BELLY,
    BACK
}
