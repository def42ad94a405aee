package dev.kumite.examples.first;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import dev.kumite.assets.look.LookFiles;
import dev.kumite.assets.sound.SoundFiles;
import dev.kumite.content.Library;
import dev.kumite.core.Events;
import dev.kumite.fight.Entrant;
import dev.kumite.fight.Match;
import dev.kumite.fight.Rules;
import dev.kumite.gdx.device.Controls;
import dev.kumite.gdx.device.Devices;
import dev.kumite.gdx.draw.MatchRenderer;
import dev.kumite.gdx.sound.Speakers;
import dev.kumite.lab.bot.Bot;
import dev.kumite.lab.bot.Level;
import dev.kumite.view.MatchView;
import dev.kumite.view.TickClock;
import dev.kumite.view.sound.MatchSounds;
import java.util.Map;

/** You against a bot. W A S D move, R T Y punch, F G H kick, and Enter starts again. */
@SuppressWarnings("NullAway.Init") // libGDX calls create before it renders.
public class FirstGame extends ApplicationAdapter {
    final Match match = newMatch();
    private final Bot bot = new Bot(match, 1, Level.EASY, 2026);
    private final MatchView view = new MatchView(match, LookFiles.shared());
    final Speakers speakers = new Speakers(System.err::println);
    private final MatchSounds sounds =
            new MatchSounds(view, new SoundFiles(getClass().getClassLoader()), speakers);
    private final Devices devices = new Devices();
    private final TickClock clock = new TickClock(System::nanoTime);
    private final long[] inputs = new long[match.playerCount()];
    private final Events events = new Events();
    private MatchRenderer renderer;

    private static Match newMatch() {
        Library library = Library.bundled();
        Rules rules = library.rules("versus");
        return Match.builder(rules, library.stageFor(rules))
                .add(Entrant.of("you", library.fighter("asha", rules)))
                .add(Entrant.of("bot", library.fighter("bram", rules)))
                .intro(true)
                .build();
    }

    @Override
    public void create() {
        renderer = new MatchRenderer(view);
        speakers.open(Gdx.audio);
        sounds.playMusic();
        devices.attach(System.err::println);
        devices.seat(Map.of(0, Controls.standard(0)), match.rules().buttons());
    }

    @Override
    public void render() {
        if (Gdx.input.isKeyJustPressed(Keys.ENTER)) {
            match.rematch(events);
            view.reset();
            sounds.reset();
        }
        int due = clock.ticksDue();
        devices.beginFrame(due);
        for (int i = 0; i < due; i++) {
            devices.sample(inputs);
            inputs[1] = bot.nextInput();
            match.step(inputs, events);
            view.update(events);
            sounds.update(events);
            speakers.tick();
        }
        renderer.draw();
    }

    @Override
    public void dispose() {
        renderer.dispose();
        speakers.dispose();
    }

    /** Returns a window with what the renderer needs: OpenGL 3.2, 24 bits of depth and 8 of stencil. */
    static Lwjgl3ApplicationConfiguration window() {
        Lwjgl3ApplicationConfiguration.useGlfwAsync(); // For macOS. Elsewhere it does nothing.
        var window = new Lwjgl3ApplicationConfiguration();
        window.setWindowedMode(960, 540);
        window.setOpenGLEmulation(Lwjgl3ApplicationConfiguration.GLEmulation.GL30, 3, 2);
        window.setBackBufferConfig(8, 8, 8, 8, 24, 8, 0);
        return window;
    }

    public static void main(String[] args) {
        new Lwjgl3Application(new FirstGame(), window());
    }
}
