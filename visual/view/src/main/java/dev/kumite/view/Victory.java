package dev.kumite.view;

import dev.kumite.core.Simulation;
import dev.kumite.fight.Body;
import dev.kumite.fight.Status;
import dev.kumite.view.internal.look.Line;
import dev.kumite.view.internal.look.ModelLook;
import dev.kumite.view.sound.Audible;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The line that the winner of a match says, once the win is certain. No method allocates. Not thread-safe. */
public final class Victory {
    /** The camera goes in between these ticks after the win, and the line starts as it arrives. */
    private static final float LEAVE_TICKS = 12;

    private static final float ARRIVE_TICKS = 48;
    private static final float CUT_TICKS = 36;

    /** How long the picture stays after the last word. */
    private static final float HOLD_SECONDS = 0.7f;

    /** Whoever stands this near the speaker would be in the picture's way. */
    private static final float ELBOW_ROOM_CM = 200;

    private boolean crowded;
    private @Nullable ModelFigure speaker;
    private @Nullable Line line;

    Victory() {}

    /** Finds the first of the winners who is on stage, on its feet, and has a line. */
    void cast(List<Figure> figures) {
        speaker = null;
        line = null;
        for (int i = 0; line == null && i < figures.size(); i++) {
            if (figures.get(i) instanceof ModelFigure figure
                    && figure.moment.wonMatch()
                    && figure.body.onStage()
                    && figure.body.status() != Status.KO) {
                line = ((ModelLook) figure.look).demeanour().line();
                speaker = line == null ? null : figure;
            }
        }
        crowded = false;
        for (int i = 0; i < figures.size(); i++) {
            crowded |= crowds(figures.get(i).body);
        }
    }

    private boolean crowds(Body other) {
        if (speaker == null || other == speaker.body || !other.onStage() || other.status() == Status.KO) {
            return false;
        }
        float across = Ease.centimetres(other.x() - speaker.body.x());
        float deep = Ease.centimetres(other.z() - speaker.body.z());
        return across * across + deep * deep < ELBOW_ROOM_CM * ELBOW_ROOM_CM;
    }

    /** Returns whether a body is left out of the picture. The camera then cuts to the face, so that nobody is seen to vanish. */
    boolean hides(Body body) {
        return crowds(body) && closeness() > 0;
    }

    @Nullable
    ModelFigure speaker() {
        return speaker;
    }

    @Nullable
    Line lineOf(Body body) {
        return speaker != null && speaker.body == body ? line : null;
    }

    /** Returns whether somebody who has a line has won. */
    public boolean hasLine() {
        return line != null;
    }

    /** Returns what is heard from the start of the line, or null if it is silent or there is none. */
    public @Nullable Audible voice() {
        return line == null ? null : line.voice();
    }

    /** Returns the seconds since the line began, which are below 0 until it has. */
    public float seconds() {
        return (ticks() - ARRIVE_TICKS) / Simulation.TICKS_PER_SECOND;
    }

    /** Returns the words to show, or empty. */
    public String caption() {
        return line != null && seconds() >= 0 ? line.caption() : "";
    }

    /** Returns how far the camera has gone in on the winner's face, from 0 to 1. */
    public float closeness() {
        if (crowded) {
            return ticks() < CUT_TICKS ? 0 : 1;
        }
        return Ease.smooth((ticks() - LEAVE_TICKS) / (ARRIVE_TICKS - LEAVE_TICKS));
    }

    /** Returns whether there is some of a line still to come, which a result screen should wait for. */
    public boolean isPlaying() {
        return line != null && seconds() < line.performance().duration() + HOLD_SECONDS;
    }

    private int ticks() {
        return speaker == null ? 0 : speaker.moment.decidedTicks();
    }
}
