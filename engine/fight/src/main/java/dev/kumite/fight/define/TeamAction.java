package dev.kumite.fight.define;

/** What a move asks of a tag team's bench. Later releases may add constants. */
public enum TeamAction {
    /** The next teammate takes over. */
    SWAP,
    /** The next teammate comes in, does its assist move and leaves. */
    ASSIST
}
