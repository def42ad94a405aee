package dev.kumite.game;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.controllers.Controllers;
import dev.kumite.content.Library;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.Match;
import dev.kumite.gdx.device.Devices;
import dev.kumite.gdx.device.PadControl;
import java.util.Map;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The loop, and what the screens share. */
final class Shell extends ApplicationAdapter {
    final Lineup lineup;
    final SettingsFile settingsFile;
    final Settings settings;
    final Devices devices = new Devices(new ToScreen());

    private final LongSupplier nanos;
    private final TickClock clock;
    private Screen screen;
    private @Nullable Display display;

    /** Loads what the launch names, so that a mistake is refused before any window opens. */
    Shell(Library library, Launch launch, LongSupplier nanos) {
        this.nanos = nanos;
        lineup = new Lineup(library, launch);
        settingsFile = new SettingsFile(launch.settingsFolder);
        settings = settingsFile.load();
        clock = new TickClock(nanos);
        screen = launch.fighters.isEmpty() ? new MainMenu(this) : newMatch();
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
        Match match = lineup.match(settings, seed);
        seatPeople();
        return new MatchScreen(this, new Bout(match, lineup.human, devices, seed));
    }

    void seatPeople() {
        devices.seat(lineup.people(settings), lineup.rules().buttons());
    }

    void saveSettings() {
        settingsFile.save(settings);
    }

    @Override
    public void create() {
        if (!settingsFile.trouble().isEmpty()) {
            System.err.println(settingsFile.trouble());
        }
        Gdx.app.setLogLevel(Application.LOG_ERROR);
        display = new Display();
        Gdx.input.setInputProcessor(devices.processor());
        try {
            Controllers.addListener(devices.padListener());
            Controllers.getControllers().forEach(devices.padListener()::connected);
        } catch (RuntimeException | LinkageError e) {
            System.err.println("Gamepads are not available: " + Wording.plain(String.valueOf(e.getMessage())));
        }
        // Seating again deals out the gamepads that have just been found.
        devices.seat(Map.of(), lineup.rules().buttons());
        seatPeople();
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
        int due = clock.ticksDue();
        devices.beginFrame(due);
        for (int i = 0; i < due; i++) {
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
        if (display != null) {
            display.dispose();
        }
    }

    private static void toggleFullScreen() {
        if (Gdx.graphics.isFullscreen()) {
            Gdx.graphics.setWindowedMode(Game.WIDTH, Game.HEIGHT);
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
                screen.key(code);
            }
        }

        @Override
        public void pad(PadControl control) {
            screen.pad(control);
        }

        @Override
        public void pointer(float x, float y) {
            screen.pointer(x, y);
        }

        @Override
        public void unplugged(int slot) {
            screen.unplugged(slot);
        }
    }
}
