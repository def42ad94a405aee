package dev.kumite.game;

import dev.kumite.fight.Match;
import dev.kumite.fight.part.Rounds;

/** Records an online match among the game's other replays. */
final class FolderTape implements Tape {
    private final Recording recording;
    private final Match match;

    FolderTape(Recording recording, Match match) {
        this.recording = recording;
        this.match = match;
        recording.start(match);
    }

    @Override
    public void record(long[] inputs) {
        recording.record(inputs);
        if (match.rounds().phase() != Rounds.Phase.INTRO) {
            recording.keep();
        }
    }

    @Override
    public void finish() {
        recording.stop();
    }
}
