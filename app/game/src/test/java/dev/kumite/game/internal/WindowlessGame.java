package dev.kumite.game.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.controllers.Controller;
import com.badlogic.gdx.controllers.ControllerMapping;
import dev.kumite.content.Library;
import dev.kumite.core.Events;
import dev.kumite.fight.Extensions;
import dev.kumite.fight.Match;
import dev.kumite.fight.part.Rounds;
import dev.kumite.game.Launch;
import dev.kumite.game.Launches;
import dev.kumite.lab.bot.Bot;
import dev.kumite.lab.bot.Level;
import dev.kumite.replay.Recorder;
import dev.kumite.replay.Replay;
import dev.kumite.replay.ReplayFile;
import dev.kumite.replay.Verifier;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.io.TempDir;

/** The game in a folder of its own, worked through its devices on the test's clock. */
abstract class WindowlessGame {
    static final ControllerMapping PAD =
            new ControllerMapping(0, 1, 2, 3, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15) {};

    @TempDir
    Path folder;

    Shell shell;
    final Set<Integer> padButtonsDown = new TreeSet<>();
    private long now;

    /** Verifies a file, and returns its match as it ended. */
    static Match verified(Path file) {
        Replay replay = ReplayFile.read(file);
        Match match = Match.decode(replay.content(), Extensions.builtIn());
        assertThat(replay.lastHash()).hasValue(Verifier.verify(replay, match));
        return match;
    }

    Launch launch() {
        return new Launch().settingsFolder(folder.resolve("settings")).replayFolder(folder.resolve("replays"));
    }

    void open(Launch launch) {
        open(Library.bundled().withFolder(folder), launch);
    }

    void open(Library library, Launch launch) {
        close();
        shell = new Shell(library, Launches.opening(launch), () -> now);
    }

    @AfterEach
    void close() {
        if (shell != null) {
            shell.dispose();
        }
    }

    void startFight(String fighter) {
        open(launch().humans(2).fighters(0, List.of(fighter)));
        while (match().rounds().phase() != Rounds.Phase.FIGHT) {
            play(1);
        }
    }

    /** Records the CPU against itself in the game's folder, with no picture, and returns the replay's file. */
    Path recordBots(String mode, int ticks) {
        Match match = new Lineup(
                        Library.bundled(), Launches.opening(launch().mode(mode).humans(0)))
                .match(new Settings(), 0);
        List<Bot> bots = match.players().stream()
                .map(player -> new Bot(match, player.slot(), Level.NORMAL, player.slot()))
                .toList();
        Path file = new ReplayFolder(folder.resolve("replays")).newFile(match, "");
        var events = new Events();
        try (Recorder recorder = MatchReplays.record(match, file, Assertions::fail)) {
            while (match.tick() < ticks && !match.isOver()) {
                long[] inputs = bots.stream().mapToLong(Bot::nextInput).toArray();
                match.step(inputs, events);
                recorder.record(inputs);
            }
        }
        return file;
    }

    List<Path> replays() {
        return shell.replays.list();
    }

    void play(int ticks) {
        for (int i = 0; i < ticks; i++) {
            now += 1_000_000_000 / 60;
            shell.advance();
        }
    }

    void tap(int... keys) {
        for (int key : keys) {
            shell.devices.processor().keyDown(key);
            shell.devices.processor().keyUp(key);
        }
    }

    Controller gamepad() {
        return (Controller) Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {Controller.class},
                (self, method, arguments) -> switch (method.getName()) {
                    case "getMapping" -> PAD;
                    case "getButton" -> padButtonsDown.contains((Integer) arguments[0]);
                    default -> 0f;
                });
    }

    Match match() {
        return ((MatchScreen) shell.screen()).match();
    }
}
