package dev.kumite.input;

/** What a player does to enter a command, apart from its limits and options. */
sealed interface Shape permits Gesture, Sequence, Custom {
    Tier tier();

    /** Returns whether it has a motion that consuming it uses up. */
    boolean hasMotion();

    /** Returns whether it can end in a button. */
    boolean hasButton();

    /** Returns the buttons whose press can complete it. */
    long pressMask();

    /** Returns the numpad notation. */
    String print();

    /** Returns the ticks of history that it needs, as {@link History} takes them. */
    int historyTicks(Limits limits);
}
