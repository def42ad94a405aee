package dev.kumite.input;

/** The shape of a command that a game matches itself. */
record Custom(CommandKind kind) implements Shape {
    @Override
    public Tier tier() {
        return Tier.QUARTER_CIRCLE;
    }

    @Override
    public boolean hasMotion() {
        return true;
    }

    @Override
    public boolean hasButton() {
        return true;
    }

    @Override
    public long pressMask() {
        return 0;
    }

    @Override
    public String print() {
        return "@" + kind.name();
    }

    @Override
    public int historyTicks(Limits limits) {
        return kind.historyTicks();
    }
}
