package dev.kumite.game.internal;

import dev.kumite.fight.Match;
import dev.kumite.fight.part.Rounds;

/** Records an online match among the game's other replays. */
final class FolderTape implements Tape {
    private final Recording recording;
    private final Match match;

    FolderTape(Recording recording, Match match, int slot) {
        this.recording = recording;
        this.match = match;
        // Games on one machine share the folder, and can start their match in the same millisecond.
        recording.start(match, slot < 0 ? "_watched" : "_as-p" + (slot + 1));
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
