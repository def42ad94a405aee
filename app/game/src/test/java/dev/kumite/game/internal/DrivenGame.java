package dev.kumite.game.internal;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.InputAdapter;
import com.badlogic.gdx.InputMultiplexer;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.PixmapIO;
import com.sun.management.ThreadMXBean;
import dev.kumite.content.Library;
import dev.kumite.core.Simulation;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.fight.Body;
import dev.kumite.fight.Entity;
import dev.kumite.fight.Match;
import dev.kumite.fight.Move;
import dev.kumite.fight.Player;
import dev.kumite.game.Launch;
import dev.kumite.game.Launches;
import dev.kumite.game.Title;
import dev.kumite.game.internal.hall.Figure;
import dev.kumite.lab.train.Training;
import dev.kumite.view.TickClock;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.zip.Deflater;

/**
 * The real game in a real window, with a clock that moves only when told to. It takes one order a line on standard input,
 * and answers each with a line that describes the game.
 */
final class DrivenGame extends ApplicationAdapter {
    static final String ANSWER = "answer ";

    private final BufferedReader orders = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    private Shell shell;
    private long now;
    private int events;
    private int awaitedEvents;
    private boolean dismissed;
    private String measured = "";

    /** Real UDP, which a key that goes astray in a menu cannot open to the network. */
    private static final class LoopbackOnly implements Network {
        @Override
        public Socket open(InetSocketAddress local) {
            if (!local.getAddress().isLoopbackAddress()) {
                throw new AssertionError(local + " is not loopback");
            }
            return new Udp().open(local);
        }

        @Override
        public InetAddress ownAddress() {
            throw new AssertionError("the test gave no address");
        }
    }

    /** Starts a game, given the number of people and a folder for fighters and settings. */
    private void start(int humans, Path folder) {
        Opening launch = Launches.opening(new Launch()
                .humans(humans)
                .settingsFolder(folder.resolve("settings"))
                .replayFolder(folder.resolve("replays"))
                .desyncFolder(folder.resolve("desyncs")));
        launch.network = new LoopbackOnly();
        now = 0;
        shell = new Shell(Library.bundled().withFolder(folder), launch, () -> now);
        shell.create();
        shell.resize(Gdx.graphics.getWidth(), Gdx.graphics.getHeight());
        countEvents();
    }

    /** Takes the window's width. */
    public static void main(String[] arguments) {
        int width = Integer.parseInt(arguments[0]);
        try {
            Window.open(new DrivenGame(), Title.KUMITE, width, width * 9 / 16);
        } catch (ProblemException refusal) {
            System.err.println(refusal.getMessage());
        }
    }

    private void countEvents() {
        Gdx.input.setInputProcessor(new InputMultiplexer(Gdx.input.getInputProcessor(), new InputAdapter() {
            @Override
            public boolean keyDown(int code) {
                events++;
                return true;
            }

            @Override
            public boolean keyUp(int code) {
                events++;
                return true;
            }

            @Override
            public boolean touchDown(int x, int y, int pointer, int button) {
                return keyDown(button);
            }

            @Override
            public boolean touchUp(int x, int y, int pointer, int button) {
                return keyUp(button);
            }
        }));
    }

    /** Goes back to the window's loop only for its events, since each time round costs a swap of buffers and a nap. */
    @Override
    public void render() {
        while (events >= awaitedEvents && !dismissed) {
            System.out.println(ANSWER + (shell == null ? "screen=" : describe()) + measured);
            try {
                String order = orders.readLine();
                dismissed = order == null;
                if (dismissed) {
                    Gdx.app.exit();
                } else {
                    obey(order.split(" ", 2)[0], order.split(" ", 2)[1]);
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    @Override
    public void dispose() {
        if (shell != null) {
            shell.dispose();
            shell = null;
        }
    }

    private void obey(String verb, String argument) {
        measured = "";
        switch (verb) {
            case "start" -> start(Integer.parseInt(argument.split(" ", 2)[0]), Path.of(argument.split(" ", 2)[1]));
            case "end" -> dispose();
            case "swatches" -> (argument.equals("models") ? new ModelSwatches() : new InjurySwatches()).run();
            case "events" -> awaitedEvents += Integer.parseInt(argument);
            case "ticks" -> IntStream.range(0, Integer.parseInt(argument)).forEach(i -> tick());
            case "listen" -> listen(Integer.parseInt(argument));
            case "frames" -> measured = " allocatingFrames=" + allocatingFrames(Integer.parseInt(argument));
            case "lobby" -> enterLobby(argument.split(" ", -1));
            case "spoil" -> OnlineGames.spoil(shell.online.visit().bout().match);
            default -> photograph(argument);
        }
    }

    private void tick() {
        now += 1_000_000_000 / Simulation.TICKS_PER_SECOND;
        shell.advance();
    }

    /** Waits for the sounds to load, and ticks no faster than they play. */
    private void listen(int ticks) {
        for (int left = ticks; left > 0; ) {
            LockSupport.parkNanos(TickClock.TICK_NANOS);
            if (!shell.speakers.isLoading()) {
                tick();
                left--;
            }
        }
    }

    /** Nobody sees these frames, so the driver is spared filling them in. */
    private int allocatingFrames(int frames) {
        Gdx.gl.glEnable(GL30.GL_RASTERIZER_DISCARD);
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        int allocating = 0;
        for (int i = 0; i < frames; i++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            tick();
            shell.draw();
            allocating += threads.getCurrentThreadAllocatedBytes() > before ? 1 : 0;
        }
        Gdx.gl.glDisable(GL30.GL_RASTERIZER_DISCARD);
        return allocating;
    }

    private void photograph(String file) {
        shell.draw();
        Pixmap picture = Pixmap.createFromFrameBuffer(
                0, 0, Gdx.graphics.getBackBufferWidth(), Gdx.graphics.getBackBufferHeight());
        for (int alpha = 3; alpha < picture.getPixels().limit(); alpha += 4) {
            picture.getPixels().put(alpha, (byte) 0xff);
        }
        PixmapIO.writePNG(Gdx.files.absolute(file), picture, Deflater.BEST_SPEED, true);
        picture.dispose();
        measured = " glError=" + Gdx.gl.glGetError();
    }

    private static String describe(Sojourn stay) {
        var words = new StringBuilder(" lobby=%s room=%s challenge=%s flags=%d others=%d target=%s seen=%d"
                .formatted(
                        Address.typed(stay.server),
                        stay.self.walker.room().cell,
                        stay.self.challenges.state(),
                        stay.self.walker.flags(),
                        stay.self.others.size(),
                        stay.screen.target() == null
                                ? ""
                                : stay.screen.target().name().replace(' ', '_'),
                        stay.crowd.seen.size()));
        words.append(" x=" + Math.round(stay.self.walker.place().x() * 100));
        words.append(" z=" + Math.round(stay.self.walker.place().z() * 100));
        for (int i = 0; i < stay.self.others.size(); i++) {
            Figure other = stay.self.others.get(i);
            words.append(" %1$s.x=%2$d %1$s.z=%3$d %1$s.action=%4$s %1$s.flags=%5$d %1$s.fighting=%6$b %1$s.move=%7$d"
                    .formatted(
                            other.name().replace(' ', '_'),
                            Math.round(other.feet().x() * 100),
                            Math.round(other.feet().z() * 100),
                            other.avatar().action(),
                            other.avatar().flags(),
                            other.card().isFighting(),
                            other.avatar().key()));
        }
        return words.toString();
    }

    /** Takes a server's address or {@code own}, a name, a fighter, a mode and a number of bots. */
    private void enterLobby(String[] words) {
        Lobby lobby =
                words[0].equals("own") ? Lobby.own().port(0).bots(Integer.parseInt(words[4])) : Lobby.at(words[0]);
        shell.show(shell.online.enter(lobby.name(words[1]).fighter(words[2]).mode(words[3])));
        while (shell.screen() instanceof HallDoor) {
            LockSupport.parkNanos(TickClock.TICK_NANOS);
            tick();
        }
    }

    private String describe() {
        var words = new StringBuilder("mode=" + shell.lineup.mode.get());
        Match match;
        Sojourn stay = shell.online.sojourn();
        if (stay != null) {
            words.append(describe(stay));
        }
        Visit visit = shell.online.visit();
        if (visit != null) {
            words.append(" code=" + visit.approach.invite().code() + " ready=" + visit.canChoose());
        }
        if (shell.screen() instanceof MatchScreen screen) {
            match = screen.match();
            words.append(" screen=" + screen.phase());
        } else if (shell.screen() instanceof OnlineMatchScreen screen) {
            match = screen.bout.confirmed;
            words.append(" screen=" + screen.phase());
        } else if (shell.screen() instanceof ViewerScreen screen) {
            match = screen.viewer().view().match();
            words.append(
                    " screen=ViewerScreen length=" + screen.viewer().replay().ticks());
        } else if (shell.screen() instanceof TrainingScreen screen) {
            match = screen.match();
            Training training = screen.deck().training;
            words.append(" screen=TrainingScreen startup=%d advantage=%d problems=%d"
                    .formatted(
                            training.meter().startup(Training.PLAYER),
                            training.advantage().ticks(),
                            screen.live().notice.problems().size()));
            screen.live().notice.problems().stream()
                    .limit(1)
                    .forEach(first -> words.append(" problemAt=" + first.place()));
            words.append(" jabStartup="
                    + match.bodies()
                            .get(0)
                            .fighter()
                            .move("jab")
                            .map(Move::startup)
                            .orElse(0));
        } else if (shell.screen() instanceof MovePanel panel) {
            MoveStudy.Sheet sheet = panel.sheet();
            return words + " screen=MovePanel move=" + (sheet == null ? "" : sheet.name()) + " tick="
                    + panel.shownTick();
        } else {
            return words + " screen=" + shell.screen().getClass().getSimpleName();
        }
        words.append(" tick=%d round=%s winner=%d"
                .formatted(match.tick(), match.rounds().phase(), match.rounds().winner()));
        for (Player player : match.players()) {
            Body body = player.body();
            words.append(" %1$s.damage=%2$d %1$s.projectiles=%3$d"
                    .formatted(
                            player.id(),
                            body.fighter().maxHealth() - body.health(),
                            body.entities().stream().filter(Entity::onStage).count()));
        }
        return words.toString();
    }
}
