package dev.kumite.view.sound;

import dev.kumite.view.MatchView;
import dev.kumite.view.Victory;
import dev.kumite.view.internal.look.Line;
import dev.kumite.view.internal.look.ModelLook;
import org.jspecify.annotations.Nullable;

/** Plays the voice of a winner's line, in step with its lips. */
final class LastWord {
    /** A line that is further on than this was reached by a seek, and its voice would be out of step. */
    private static final float LATEST_SECONDS = 0.1f;

    private final Victory victory;
    private final Speaker speaker;
    private @Nullable Audible begun;
    private long voice = Speaker.NO_VOICE;

    LastWord(MatchView view, Speaker speaker) {
        this.speaker = speaker;
        victory = view.victory();
        for (int body = 0; body < view.match().bodies().size(); body++) {
            Audible sound = view.look(body) instanceof ModelLook look
                    ? voiceOf(look.demeanour().line())
                    : null;
            if (sound != null) {
                speaker.prepare(sound);
            }
        }
    }

    private static @Nullable Audible voiceOf(@Nullable Line line) {
        return line == null ? null : line.voice();
    }

    void update() {
        Audible due = victory.seconds() >= 0 ? victory.voice() : null;
        if (due != null && begun == null) {
            voice = victory.seconds() <= LATEST_SECONDS ? speaker.play(due, 1, 0) : Speaker.NO_VOICE;
        } else if (due == null && begun != null) {
            speaker.stop(begun, voice);
        }
        begun = due;
    }
}
