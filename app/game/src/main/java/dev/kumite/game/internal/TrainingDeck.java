package dev.kumite.game.internal;

import dev.kumite.assets.look.LookFiles;
import dev.kumite.core.Events;
import dev.kumite.core.Simulation;
import dev.kumite.core.problem.Problem;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.gdx.internal.hud.Canvas;
import dev.kumite.lab.train.Recordings;
import dev.kumite.lab.train.Training;
import dev.kumite.lab.train.TrainingOptions;
import dev.kumite.lab.train.TrainingOptions.Playback;
import dev.kumite.lab.train.TrialProgress;
import dev.kumite.view.MatchView;
import dev.kumite.view.sound.MatchSounds;

/** Works a training session as a tape deck is worked, and keeps its picture and sound in step. It needs no window. */
final class TrainingDeck {
    private static final int NOTICE_TICKS = 90;
    private static final int CALM = 0x4a3f78;
    private static final int ALERT = 0xc42c3c;
    private static final int SUCCESS = 0x14996e;

    final Training training;
    private final Shell shell;
    private final TrainingOptions options;
    private final StringBuilder words = new StringBuilder();
    private MatchView view;
    private MatchSounds sounds;
    private boolean paused;
    private int seenJumps;
    private int recordingSlot;
    private String notice = "";
    private int noticeTicks;

    TrainingDeck(Shell shell, Training training, TrainingOptions options) {
        this.shell = shell;
        this.training = training;
        this.options = options;
        view = new MatchView(training.match(), LookFiles.shared());
        sounds = shell.sounds(view);
        seenJumps = training.jumps();
    }

    MatchView view() {
        return view;
    }

    void playMusic() {
        sounds.playMusic();
    }

    boolean isPaused() {
        return paused;
    }

    void setPaused(boolean pause) {
        paused = pause;
    }

    /** Plays one tick, paused or not. */
    void step(long held) {
        Events events = training.tick(held);
        follow();
        view.update(events);
        explainInjuries();
        // The first tick after a reset would announce a round.
        if (training.match().tick() > 1) {
            sounds.update(events);
        }
    }

    /** Tells an author why an injury does not show, in a mode that is meant to have some. */
    private void explainInjuries() {
        Problem refusal = view.injuries().refusal();
        if (refusal != null && training.match().rules().definition().has(RulesDef.INJURIES)) {
            say(refusal.message());
        }
    }

    /** Pauses, and goes back by up to so many ticks. */
    void rewind(int ticks) {
        paused = true;
        for (int i = 0; i < ticks && training.rewind(); i++) {
            view.update();
        }
        sounds.reset();
    }

    /** Takes the view of a match that has replaced the last. */
    void show(MatchView replaced) {
        view = replaced;
        sounds = shell.sounds(view);
    }

    /** Starts the picture and the sound afresh if the match has leapt or has been replaced. */
    void follow() {
        if (seenJumps != training.jumps()) {
            view.reset();
            sounds.reset();
        }
        seenJumps = training.jumps();
    }

    void save(int slot) {
        training.save(slot);
        say("Saved in slot " + (slot + 1));
    }

    void load(int slot) {
        say(training.load(slot) ? "Loaded slot " + (slot + 1) : "Slot " + (slot + 1) + " is empty");
    }

    /** Returns the recording, from 0, that {@link #toggleRecording} writes. */
    int recordingSlot() {
        return recordingSlot;
    }

    void stepRecordingSlot(int by) {
        recordingSlot = Math.floorMod(recordingSlot + by, TrainingOptions.RECORDINGS);
    }

    void toggleRecording() {
        Recordings recordings = training.recordings();
        if (recordings.isRecording()) {
            recordings.stop();
        } else if (training.lesson() != null) {
            say("A trial has its own dummy");
        } else {
            recordings.start(recordingSlot);
            paused = false;
        }
    }

    void togglePlayback() {
        training.recordings().stop();
        options.setPlayback(options.playback() == Playback.OFF ? Playback.IN_TURN : Playback.OFF);
        say(options.playback() == Playback.OFF ? "Playback off" : "Playback in turn");
    }

    /** Shows a few words for a moment. */
    void say(String text) {
        notice = text;
        noticeTicks = NOTICE_TICKS;
    }

    void ageNotice() {
        noticeTicks = Math.max(0, noticeTicks - 1);
    }

    void drawStatus(Canvas canvas) {
        Recordings recordings = training.recordings();
        TrialProgress progress = training.progress();
        words.setLength(0);
        if (noticeTicks > 0) {
            TrainingHud.drawStatus(canvas, notice, CALM);
        } else if (paused) {
            TrainingHud.drawStatus(
                    canvas,
                    words.append("PAUSED ON TICK ").append(training.match().tick()),
                    CALM);
        } else if (recordings.isRecording()) {
            int left = (Recordings.MAX_TICKS - recordings.ticksTaken()) / Simulation.TICKS_PER_SECOND;
            words.append("RECORDING ").append(recordingSlot + 1).append("  ·  ");
            if (recordings.ticksTaken() == 0) {
                words.append("move the dummy to begin");
            } else {
                words.append(left).append(" s left");
            }
            TrainingHud.drawStatus(canvas, words, ALERT);
        } else if (progress.isDemonstrating()) {
            TrainingHud.drawStatus(canvas, "DEMONSTRATION", CALM);
        } else if (progress.result() != TrialProgress.Result.OPEN) {
            boolean cleared = progress.result() == TrialProgress.Result.CLEARED;
            TrainingHud.drawStatus(canvas, cleared ? "CLEARED" : "DROPPED", cleared ? SUCCESS : ALERT);
        } else if (training.playing() >= 0 && options.playback() == Playback.IN_TURN) {
            TrainingHud.drawStatus(canvas, words.append("PLAYING ").append(training.playing() + 1), CALM);
        }
    }
}
