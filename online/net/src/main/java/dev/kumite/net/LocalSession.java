package dev.kumite.net;

/** A match with every player at this machine. With a depth, it is a sync test. */
final class LocalSession extends Session {
    private final LocalInputs local;
    private final long[] inputs;
    private final int depth;

    LocalSession(GameAdapter<?> game, int depth) {
        super(new Timeline<>(game, depth + 1), System::nanoTime);
        this.depth = depth;
        inputs = new long[game.playerCount()];
        local = new LocalInputs(new InputQueue(0, inputs.length), game.inputBits(), 0);
        status = timeline.hasEnded() ? Status.FINISHED : Status.RUNNING;
    }

    @Override
    void tick(InputSource source) {
        if (status.isOver()) {
            return;
        }
        int tick = timeline.ticks();
        local.sample(source, tick);
        for (int player = 0; player < inputs.length; player++) {
            inputs[player] = local.queue.get(tick, player);
        }
        timeline.advance(inputs);
        timeline.confirmNext();
        if (timeline.hasEnded()) {
            status = Status.FINISHED;
        }
        if (depth > 0) {
            replayAndCompare(Math.max(0, tick + 1 - depth));
        }
    }

    private void replayAndCompare(int from) {
        timeline.replayUnannounced(from);
        for (int n = 0; from + n < timeline.ticks(); n++) {
            if (timeline.replayChanged(from, n)) {
                Fields first = timeline.fieldsBeforeReplay(n);
                report(Setup.NONE, new Desync.Evidence(from + n, "its replay", first, timeline.fieldsAfter(from + n)));
                return;
            }
        }
    }

    @Override
    public boolean isLocal(int player) {
        return local.queue.has(player);
    }

    @Override
    public int delayTicks() {
        return local.delayTicks();
    }

    @Override
    public void setDelayTicks(int ticks) {
        local.setDelayTicks(ticks);
    }
}
