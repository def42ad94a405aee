package dev.kumite.game.internal;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.utils.Clipboard;
import dev.kumite.assets.sound.SoundFiles;
import dev.kumite.content.Library;
import dev.kumite.fight.Match;
import dev.kumite.game.Title;
import dev.kumite.gdx.device.Controls;
import dev.kumite.gdx.device.Devices;
import dev.kumite.gdx.device.PadControl;
import dev.kumite.gdx.sound.Speakers;
import dev.kumite.input.Buttons;
import dev.kumite.lab.bot.Level;
import dev.kumite.view.MatchView;
import dev.kumite.view.TickClock;
import dev.kumite.view.sound.Effect;
import dev.kumite.view.sound.MatchSounds;
import dev.kumite.view.sound.Tune;
import java.util.Map;
import java.util.function.Function;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The loop, and what the screens share. */
final class Shell extends ApplicationAdapter {
    final Title title;
    final Library library;
    final Lineup lineup;
    final ReplayFolder replays;
    final Recording recording;
    final SettingsFile settingsFile;
    final Settings settings;
    final TrainingFile trainingFile;
    final Devices devices = new Devices(new ToScreen());
    final OnlinePlay online;
    final Speakers speakers = new Speakers(System.err::println);

    private final LongSupplier nanos;
    private final TickClock clock;
    private Map<Integer, Controls> people = Map.of();
    private Buttons buttons = Buttons.SIX;
    private Screen screen;
    private @Nullable Display display;
    private @Nullable Clipboard clipboard;

    /** Loads what the opening names, so that a mistake is refused before any window opens. */
    Shell(Library library, Opening opening, LongSupplier nanos) {
        this.nanos = nanos;
        this.library = library;
        title = opening.title;
        replays = new ReplayFolder(opening.replayFolder);
        recording = new Recording(replays);
        lineup = new Lineup(library, opening);
        settingsFile = new SettingsFile(opening.settingsFolder);
        settings = settingsFile.load();
        if (opening.level != null) {
            settings.level = opening.level;
        }
        trainingFile = new TrainingFile(opening.settingsFolder);
        applySettings();
        clock = new TickClock(nanos);
        online = new OnlinePlay(this, opening, nanos);
        if (opening.meeting != null) {
            screen = online.open(opening.meeting);
        } else if (opening.lobby != null) {
            screen = online.enter(opening.lobby);
        } else if (opening.trials != null) {
            screen = new TrainingScreen(this, opening.trials);
        } else {
            screen = opening.fighters.isEmpty() ? new TitleScreen(this) : newMatch();
        }
        screen.enter();
    }

    Screen screen() {
        return screen;
    }

    void show(Screen next) {
        screen = next;
        next.enter();
    }

    MatchScreen newMatch() {
        long seed = nanos.getAsLong();
        MatchRecipe recipe = lineup.recipe(settings);
        var live = new LiveEditing(() -> recipe.match(seed));
        Sides sides = Sides.of(lineup);
        Level level = settings.level;
        Function<Match, Bout> bouts = match -> new Bout(match, sides, devices, recording, level, seed);
        var screen = new MatchScreen(this, bouts.apply(live.match()), "Main menu", () -> new TitleScreen(this));
        screen.follow(live, bouts);
        return screen;
    }

    /** Returns a seed that differs from one run to the next. */
    long seed() {
        return nanos.getAsLong();
    }

    /** Starts a match from a moment of a replay. Leaving it goes back to the viewer. */
    MatchScreen takeOver(TakeOver moment, ViewerScreen viewer) {
        Match match = library.match(moment.replay().content());
        var bout = new Bout(match, moment, devices, recording, settings.level, nanos.getAsLong());
        return new MatchScreen(this, bout, "Back to the replay", () -> viewer);
    }

    void seat(Map<Integer, Controls> seated, Buttons offered) {
        people = seated;
        buttons = offered;
        devices.seat(people, buttons);
    }

    /** Returns what went wrong with the settings or else with the latest recording, or empty. */
    String trouble() {
        return settingsFile.trouble().isEmpty() ? recording.trouble() : settingsFile.trouble();
    }

    Clipboard clipboard() {
        return clipboard != null ? clipboard : Gdx.app.getClipboard();
    }

    /** Takes a clipboard in place of the window's. */
    void useClipboard(Clipboard other) {
        clipboard = other;
    }

    void saveSettings() {
        applySettings();
        settingsFile.save(settings);
    }

    private void applySettings() {
        speakers.setVolumes(
                settings.soundVolume / (float) Settings.FULL_VOLUME,
                settings.musicVolume / (float) Settings.FULL_VOLUME);
        if (display != null) {
            display.setOptions(settings.picture);
        }
    }

    MatchSounds sounds(MatchView view) {
        return new MatchSounds(view, new SoundFiles(Shell.class.getClassLoader()), speakers);
    }

    void playMenuMusic() {
        speakers.music(Tune.LANTERNS);
    }

    @Override
    public void create() {
        if (!settingsFile.trouble().isEmpty()) {
            System.err.println(settingsFile.trouble());
        }
        Gdx.app.setLogLevel(Application.LOG_ERROR);
        display = new Display();
        applySettings();
        speakers.open(Gdx.audio);
        devices.attach(System.err::println);
        // Seating again deals out the gamepads that have just been found.
        devices.seat(Map.of(), buttons);
        devices.seat(people, buttons);
    }

    @Override
    public void resize(int width, int height) {
        devices.resize(width, height);
    }

    /** Ticks before it draws, so that a press shows in the very next picture. */
    @Override
    public void render() {
        advance();
        draw();
    }

    void advance() {
        int due = clock.ticksDue(online.tickNanos());
        devices.beginFrame(due);
        for (int i = 0; i < due; i++) {
            speakers.tick();
            online.tick();
            screen.tick();
        }
    }

    void draw() {
        if (display != null) {
            screen.draw(display);
        }
    }

    @Override
    public void pause() {
        screen.hidden();
    }

    @Override
    public void dispose() {
        online.close();
        recording.stop();
        speakers.dispose();
        if (display != null) {
            display.dispose();
        }
    }

    private static void toggleFullScreen() {
        if (Gdx.graphics.isFullscreen()) {
            Gdx.graphics.setWindowedMode(Window.WIDTH, Window.HEIGHT);
        } else {
            Gdx.graphics.setFullscreenMode(Gdx.graphics.getDisplayMode());
        }
    }

    private final class ToScreen implements Devices.Listener {
        @Override
        public void key(int code) {
            if (code == Keys.F11) {
                Gdx.app.postRunnable(Shell::toggleFullScreen);
            } else {
                hear(Gesture.of(code), () -> screen.key(code));
            }
        }

        @Override
        public void typed(char character) {
            screen.typed(character);
        }

        @Override
        public void pad(PadControl control, int slot) {
            hear(Gesture.of(control), () -> screen.pad(control, slot));
        }

        @Override
        public void pointer(float x, float y) {
            hear(Gesture.DOWN, () -> screen.pointer(x, y));
        }

        /** The blip comes second, so that it is as loud as a volume that has just been set. */
        private void hear(Gesture gesture, Runnable handler) {
            boolean blips = screen.blips();
            handler.run();
            if (blips && gesture == Gesture.CONFIRM) {
                speakers.play(Effect.MENU_CONFIRM);
            } else if (blips && gesture != Gesture.NONE) {
                speakers.play(gesture.leaves() ? Effect.MENU_BACK : Effect.MENU_MOVE);
            }
        }

        @Override
        public void dragged(float x, float y) {
            screen.dragged(x, y);
        }

        @Override
        public void released() {
            screen.released();
        }

        @Override
        public void unplugged(int slot) {
            screen.unplugged(slot);
        }
    }
}
