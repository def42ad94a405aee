package dev.kumite.view.sound;

import dev.kumite.core.Event;
import dev.kumite.core.Events;
import dev.kumite.core.Fixed;
import dev.kumite.fight.Body;
import dev.kumite.fight.FightEvents;
import dev.kumite.fight.Match;
import dev.kumite.fight.Move;
import dev.kumite.view.MatchView;
import dev.kumite.view.sound.Voice.Stage;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Turns a match's events into sounds. With no rollback, call {@link #update(Events)} after each step. With it, pass events to
 * {@link #start}, {@link #cancel} and {@link #confirm}, and call {@link #update()} once a tick. A match that has moved by more
 * than a tick between updates is seeking or catching up, and is silent. Allocates nothing after construction; not thread-safe.
 */
public final class MatchSounds {
    /** How many sounds it can still take back. A new one replaces the oldest, which plays to its end. */
    private static final int VOICES = 64;

    /** How long a cancelled sound plays on, waiting for its event to happen again. */
    private static final int GRACE_TICKS = 5;

    /** A swing is loudest this long after it starts, which should be as the move becomes active. */
    private static final int SWING_LEAD_TICKS = 4;

    private static final float ASPECT = 16 / 9f;
    private static final float WIDEST_PAN = 0.6f;

    private final MatchView view;
    private final Match match;
    private final Cues cues;
    private final Speaker speaker;
    private final LastWord lastWord;
    private final Voice[] voices = new Voice[VOICES];
    private final Audible[] startedNow = new Audible[VOICES];
    private final Vector3f point = new Vector3f();
    private int next;
    private int lastTick;

    /** Has the speaker get the content's sounds ready. The view's camera says where left and right are. */
    public MatchSounds(MatchView view, CueFiles files, Speaker speaker) {
        this.view = view;
        this.speaker = speaker;
        match = view.match();
        cues = new Cues(match, files);
        cues.prepare(speaker);
        lastWord = new LastWord(view, speaker);
        Arrays.setAll(voices, i -> new Voice());
        lastTick = match.tick();
    }

    /** Starts the stage's music, unless it is playing. */
    public void playMusic() {
        speaker.music(cues.music());
    }

    /** Drops what is yet to be played, and goes on from where the match now stands. Call it after a seek or a rematch. */
    public void reset() {
        for (Voice voice : voices) {
            voice.stage = Stage.IDLE;
        }
        lastTick = match.tick();
    }

    /** Plays a step that cannot be undone, given the events that it raised. */
    public void update(Events events) {
        for (int i = 0; i < events.size(); i++) {
            start(events.get(i));
            confirm(events.get(i));
        }
        update();
    }

    /** Takes an event that has happened, as far as is known. */
    public void start(Event event) {
        if (event.is(FightEvents.MOVE)) {
            awaitSwing(event);
        } else if (event.is(FightEvents.CUE) && event.source() != Event.NOBODY) {
            await(event, cues.sound(match.players().get(event.source()), event.name()));
        } else {
            await(event, Foley.ofAction(event, match));
            await(event, Foley.isCounter(event) ? Effect.COUNTER : null);
        }
    }

    /** Takes an event that can no longer be undone. Only then is a KO or a result heard. */
    public void confirm(Event event) {
        await(event, Foley.ofVerdict(event));
    }

    /** Takes back a started event that a rollback has undone. */
    public void cancel(Event event) {
        for (Voice voice : voices) {
            if (voice.isFor(event) && voice.stage != Stage.UNDONE) {
                voice.stage = voice.stage == Stage.SOUNDING ? Stage.UNDONE : Stage.IDLE;
                voice.ticksUndone = 0;
            }
        }
    }

    /** Starts and stops the sounds that the events since the last update call for. */
    public void update() {
        int advanced = match.tick() - lastTick;
        lastTick = match.tick();
        lastWord.update();
        int started = 0;
        for (Voice voice : voices) {
            if (voice.stage == Stage.WAITING && (advanced < 0 || advanced > 1 || isMissed(voice))) {
                voice.stage = Stage.IDLE;
            } else if (voice.stage == Stage.WAITING && isDue(voice)) {
                voice.stage = Stage.SOUNDING;
                if (!takesOver(voice)) {
                    voice.id = isAmong(voice.sound, started) ? Speaker.NO_VOICE : play(voice);
                    startedNow[started++] = voice.sound;
                }
            }
        }
        for (Voice voice : voices) {
            if (voice.stage == Stage.UNDONE && voice.ticksUndone++ == GRACE_TICKS) {
                speaker.stop(voice.sound, voice.id);
                voice.stage = Stage.IDLE;
            }
        }
    }

    private long play(Voice voice) {
        Body body = voice.body;
        return speaker.play(voice.sound, voice.pitch(), body == null ? voice.pan : pan(body.x(), body.z()));
    }

    /** The same sound twice at once, as in a trade, would only be twice as loud. */
    private boolean isAmong(Audible sound, int started) {
        for (int i = 0; i < started; i++) {
            if (startedNow[i].equals(sound)) {
                return true;
            }
        }
        return false;
    }

    /** A rollback often moves a deed by a tick or two. It has been heard already, so it keeps the sound that it had. */
    private boolean takesOver(Voice voice) {
        for (Voice other : voices) {
            if (other.stage == Stage.UNDONE && other.isLike(voice)) {
                other.stage = Stage.IDLE;
                voice.id = other.id;
                return true;
            }
        }
        return false;
    }

    private void awaitSwing(Event event) {
        List<Body> team = match.players().get(event.source()).bodies();
        for (int i = 0; i < team.size(); i++) {
            Move move = team.get(i).move();
            if (move != null && move.name().equals(event.name()) && !move.hits().isEmpty()) {
                Voice voice = nextVoice();
                voice.await(event, Foley.ofSwing(move), 0);
                voice.move = move;
                voice.body = team.get(i);
                return;
            }
        }
    }

    private static boolean isMissed(Voice voice) {
        return voice.body != null && voice.body.move() != voice.move;
    }

    private static boolean isDue(Voice voice) {
        return voice.body == null
                || voice.move == null
                || voice.body.moveTick() >= voice.move.startup() - SWING_LEAD_TICKS;
    }

    private void await(Event event, @Nullable Audible sound) {
        if (sound != null) {
            nextVoice().await(event, sound, event.source() == Event.NOBODY ? 0 : pan(event.x(), event.z()));
        }
    }

    private Voice nextVoice() {
        next = (next + 1) % VOICES;
        return voices[next];
    }

    private float pan(int x, int z) {
        view.camera()
                .viewProjection(ASPECT)
                .transformProject(point.set(x, 0, -z).div(Fixed.ONE));
        return Math.max(-1, Math.min(1, point.x)) * WIDEST_PAN;
    }
}
