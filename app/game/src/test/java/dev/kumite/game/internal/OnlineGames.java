package dev.kumite.game.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.utils.Clipboard;
import dev.kumite.content.Library;
import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.core.Field;
import dev.kumite.core.Simulation;
import dev.kumite.fight.Match;
import dev.kumite.fight.part.Rounds;
import dev.kumite.game.Launch;
import dev.kumite.game.Launches;
import dev.kumite.net.sim.Conditions;
import dev.kumite.net.sim.Nat;
import dev.kumite.net.sim.SimulatedNetwork;
import dev.kumite.net.sim.SimulatedNode;
import dev.kumite.view.TickClock;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** Several games with no window, on one simulated network and its clock. */
abstract class OnlineGames {
    static final String SHORT_MODE =
            "{kumite: 1, extends: versus, name: Short, rounds: {wins: 1, ticks: 600, draws: 0}}";

    static final String STRAW = "{kumite: 1, name: Straw, extends: bram, health: 1}";

    /** Baking fighters would be half of these tests' time, so machines with the usual files share it. */
    private static final Catalogue USUAL = usualCatalogue();

    final SimulatedNetwork network = new SimulatedNetwork(1);

    @TempDir
    Path folder;

    /** What other threads would do, done before each tick. */
    final List<Runnable> chores = new ArrayList<>();

    private final List<Machine> machines = new ArrayList<>();

    /** One player's game, worked through its keyboard. */
    final class Machine implements Network, Clipboard {
        final Path home;
        final SimulatedNode node = network.addNode(Nat.NONE);
        Shell shell;

        /** The answer to every name that it looks up, which a test gives when it likes. */
        CompletableFuture<Optional<InetAddress>> lookup = new CompletableFuture<>();

        boolean hasOwnContent;
        private String copied = "";

        Machine(String name) {
            home = folder.resolve(name);
            write("fighters/short.yaml", SHORT_MODE);
            write("fighters/straw.yaml", STRAW);
            write("settings/settings.yaml", "{format: 1, name: " + name + "}");
            hasOwnContent = false;
        }

        Machine write(String file, String text) {
            TextFiles.write(home.resolve(file), text);
            hasOwnContent |= file.startsWith("fighters/");
            return this;
        }

        Library library() {
            return Library.bundled().withFolder(home.resolve("fighters"));
        }

        /** Starts the game in a room, or with null on the main menu. */
        Machine start(Meeting meeting) {
            return startWith(launch -> meeting == null ? launch : launch.online(meeting));
        }

        Machine startWith(UnaryOperator<Opening> destination) {
            Opening launch = Launches.opening(new Launch()
                    .settingsFolder(home.resolve("settings"))
                    .replayFolder(home.resolve("replays"))
                    .desyncFolder(home.resolve("desyncs")));
            launch.network = this;
            launch.catalogues = library -> hasOwnContent ? new Catalogue(library) : USUAL;
            shell = new Shell(library(), destination.apply(launch), network::nanos);
            shell.useClipboard(this);
            if (!machines.contains(this)) {
                machines.add(this);
            }
            return this;
        }

        void tap(int... keys) {
            for (int key : keys) {
                hold(key);
                release(key);
            }
        }

        void hold(int key) {
            shell.devices.processor().keyDown(key);
        }

        void release(int key) {
            shell.devices.processor().keyUp(key);
        }

        void type(String text) {
            text.chars().forEach(letter -> shell.devices.processor().keyTyped((char) letter));
        }

        /** Goes down the menu to a row, and presses a key on it. */
        void on(String label, int key) {
            for (int i = 0; i < 20 && !menu().selection().equals(label); i++) {
                tap(Keys.DOWN);
            }
            assertThat(menu().selection()).isEqualTo(label);
            tap(key);
        }

        void press(String label) {
            on(label, Keys.ENTER);
        }

        Menu menu() {
            return shell.screen() instanceof Page page ? page.menu : screen().menu;
        }

        Visit visit() {
            return shell.online.visit();
        }

        String code() {
            return visit().approach.invite().code();
        }

        String status() {
            return ((RoomScreen) shell.screen()).status();
        }

        OnlineMatchScreen screen() {
            return (OnlineMatchScreen) shell.screen();
        }

        Match match() {
            return visit().bout().match;
        }

        boolean isFighting() {
            return visit().bout() != null
                    && visit().result() == null
                    && visit().bout().confirmed.rounds().phase() == Rounds.Phase.FIGHT;
        }

        boolean showsResult() {
            return shell.screen() instanceof OnlineMatchScreen screen
                    && screen.phase() == OnlineMatchScreen.Phase.RESULT;
        }

        Match latestReplay() {
            return WindowlessGame.verified(shell.replays.list().get(0));
        }

        @Override
        public Socket open(InetSocketAddress local) {
            SimulatedNode socket = socketOf(this);
            socket.setOffline(false);
            return new Socket(socket, socket.address().getPort());
        }

        @Override
        public CompletableFuture<Optional<InetAddress>> find(String name) {
            return lookup;
        }

        @Override
        public long nanos() {
            return network.nanos();
        }

        @Override
        public Runnable repeat(String name, Runnable job) {
            chores.add(job);
            return () -> chores.remove(job);
        }

        @Override
        public InetAddress ownAddress() {
            return node.address().getAddress();
        }

        @Override
        public boolean hasContents() {
            return !copied.isEmpty();
        }

        @Override
        public String getContents() {
            return copied;
        }

        @Override
        public void setContents(String content) {
            copied = content;
        }
    }

    private static Catalogue usualCatalogue() {
        Path shared = Path.of("target", "usual-content");
        TextFiles.write(shared.resolve("short.yaml"), SHORT_MODE);
        TextFiles.write(shared.resolve("straw.yaml"), STRAW);
        return new Catalogue(Library.bundled().withFolder(shared));
    }

    /** Returns what a machine gets when it opens a socket. */
    SimulatedNode socketOf(Machine machine) {
        return machine.node;
    }

    /** Sets a fighter's health to 777 behind the session's back, and returns the field's name. */
    static String spoil(Match match) {
        Field health = match.state().layout().fields().stream()
                .filter(field -> field.name().endsWith(".health"))
                .findFirst()
                .orElseThrow();
        match.state().set(health, 0, 777);
        return health.name();
    }

    void roundTrip(int millis) {
        network.setConditions(Conditions.PERFECT.withRoundTrip(millis));
    }

    /** Has everybody accept, and plays until all can act. */
    void fight(Machine... players) {
        playUntil(() -> Stream.of(players).allMatch(player -> player.visit().canChoose()));
        Stream.of(players).forEach(player -> player.press("Ready"));
        playUntil(() -> Stream.of(players).allMatch(Machine::isFighting));
    }

    void play(int ticks) {
        for (int i = 0; i < ticks; i++) {
            network.advance(TickClock.TICK_NANOS);
            chores.forEach(Runnable::run);
            machines.forEach(machine -> machine.shell.advance());
        }
    }

    void playUntil(BooleanSupplier condition) {
        for (int i = 0; i < 4000 && !condition.getAsBoolean(); i++) {
            play(1);
        }
        assertThat(condition.getAsBoolean()).as("what was awaited").isTrue();
    }

    @AfterEach
    void closeGames() {
        machines.forEach(machine -> machine.shell.online.leave());
        play(3 * Simulation.TICKS_PER_SECOND);
        machines.forEach(machine -> machine.shell.dispose());
    }
}
