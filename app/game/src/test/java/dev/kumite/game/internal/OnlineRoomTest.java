package dev.kumite.game.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.badlogic.gdx.Input.Keys;
import dev.kumite.assets.look.LookFiles;
import dev.kumite.core.Simulation;
import dev.kumite.net.Member;
import dev.kumite.net.Room;
import dev.kumite.net.relay.RelayLimits;
import dev.kumite.net.sim.Nat;
import dev.kumite.net.sim.SimulatedNode;
import dev.kumite.view.internal.look.SpriteLook;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Getting into a room, and being kept out. */
class OnlineRoomTest extends OnlineGames {
    private Machine ana;
    private Machine bo;

    @BeforeEach
    void makeMachines() {
        ana = new Machine("Ana");
        bo = new Machine("Bo");
    }

    private static void openOnlineMenu(Machine machine) {
        machine.start(null).tap(Keys.UP, Keys.UP, Keys.UP, Keys.UP, Keys.ENTER);
    }

    private void awaitClosing(Machine machine) {
        playUntil(() -> machine.visit().room.stage() == Room.Stage.CLOSED);
    }

    @Test
    void aCopiedCodeIsPastedAndBothSeeThePingBeforeTheyAccept() {
        roundTrip(100);
        openOnlineMenu(ana);
        ana.press("Host");
        ana.on("Mode", Keys.RIGHT);
        ana.press("Open the room");
        play(1);
        ana.press("Ready");
        ana.press("Copy the code");
        assertThat(ana.status()).isEqualTo("Waiting for 1 more player.");

        openOnlineMenu(bo);
        bo.press("Join");
        bo.setContents(ana.getContents() + "\n");
        bo.hold(Keys.CONTROL_LEFT);
        bo.tap(Keys.V);
        bo.release(Keys.CONTROL_LEFT);
        bo.tap(Keys.ENTER);
        playUntil(() -> bo.visit().canChoose() && ana.visit().canChoose());

        assertThat(RoomScreen.link(bo.visit().room.members().get(0))).matches("(8|9|10|11)\\d ms, direct");
        assertThat(RoomScreen.link(ana.visit().room.members().get(1))).matches("(8|9|10|11)\\d ms, direct");
        assertThat(ana.visit().room.members()).noneMatch(Member::hasChosen);
        assertThat(bo.visit().bill().rules().name()).isEqualTo("Tag");
    }

    @Test
    void looksAreLoadedWhileTheRoomWaitsAndNotOnceTheMatchHasBegun() throws Exception {
        Path example = Path.of(System.getProperty("kumite.root"), "examples/sprites");
        Path own = ana.home.resolve("fighters");
        for (String file : List.of("pip.yaml", "pip.sprites", "pip.png")) {
            Files.copy(example.resolve(file), own.resolve(file));
        }
        ana.hasOwnContent = true;
        ana.start(Meeting.host());
        play(2);

        ((RoomScreen) ana.shell.screen()).lookLoader.join();
        Files.delete(own.resolve("pip.sprites"));

        assertThat(LookFiles.shared().of(ana.visit().bill().fighter("pip"), false))
                .isInstanceOf(SpriteLook.class);
    }

    @Test
    void aMistypedCodeIsRefusedAndCanBeMended() {
        ana.start(Meeting.host());
        String code = ana.code().toLowerCase(Locale.ROOT);
        openOnlineMenu(bo);
        bo.press("Join");
        bo.type(code + "s");
        bo.tap(Keys.S, Keys.SPACE, Keys.ENTER);
        assertThat(((Page) bo.shell.screen()).problem).startsWith("A code has 30 letters");

        bo.type("\b");
        bo.tap(Keys.ENTER);

        playUntil(() -> bo.visit().canChoose());
    }

    @Test
    void theWindowGoesOnWhileTheRelaysNameIsLookedUp() {
        SimulatedNode relay = network.addNode(Nat.NONE);
        network.startRelay(relay, RelayLimits.DEFAULT);
        openRoomBy("Relay", "localhost:" + relay.address().getPort());
        play(60);
        assertThat(ana.visit()).isNull();

        ana.lookup.complete(Optional.of(relay.address().getAddress()));

        playUntil(() -> ana.visit() != null && ana.visit().room.stage() == Room.Stage.WAITING);
        assertThat(ana.visit().approach.invite().address()).isEqualTo(relay.address());
    }

    @ParameterizedTest
    @ValueSource(strings = {"Relay", "Address"})
    void aLookupCanBeLeftAndOneThatFindsNothingIsExplained(String row) {
        openRoomBy(row, "localhost");
        ana.tap(Keys.ESCAPE);
        ana.lookup.complete(Optional.of(ana.ownAddress()));
        play(2);
        assertThat(ana.visit()).isNull();

        ana.lookup = CompletableFuture.completedFuture(Optional.empty());
        ana.press("Open the room");
        play(1);

        assertThat(((HostMenu) ana.shell.screen()).problem).isEqualTo("Cannot find the address \"localhost\".");
    }

    private void openRoomBy(String row, String address) {
        openOnlineMenu(ana);
        ana.press("Host");
        ana.press(row);
        ana.type(address);
        ana.tap(Keys.ENTER);
        ana.press("Open the room");
    }

    @Test
    void nameRelayAndDelayAreRememberedAndTheRelayIsUsed() {
        SimulatedNode relay = network.addNode(Nat.NONE);
        network.startRelay(relay, RelayLimits.DEFAULT);
        openOnlineMenu(ana);
        ana.press("Name");
        ana.type("\b\b\b007");
        ana.tap(Keys.ENTER);
        IntStream.range(0, 4).forEach(i -> ana.on("Delay", Keys.LEFT));
        ana.press("Host");
        ana.press("Relay");
        ana.type(relay.address().getHostString() + ":" + relay.address().getPort());
        ana.tap(Keys.ENTER);

        ana.start(Meeting.host().relayOnly(true));
        playUntil(() -> ana.visit().room.stage() == Room.Stage.WAITING);
        bo.start(Meeting.join(ana.code()));
        playUntil(() -> bo.visit().canChoose());

        Member host = bo.visit().room.members().get(0);
        assertThat(host.name()).isEqualTo("007");
        assertThat(RoomScreen.link(host)).endsWith("relayed");
        assertThat(ana.visit().delay()).isEqualTo(Delay.AUTOMATIC);
    }

    @Test
    void aHostSendsAGuestAwayAndWaitsForAnother() {
        ana.start(Meeting.host());
        bo.start(Meeting.join(ana.code()));
        playUntil(() -> ana.visit().canChoose());

        ana.press("Send away Bo");
        awaitClosing(bo);

        assertThat(bo.status()).isEqualTo("Ana declined the match.");
        fight(ana, new Machine("Cy").start(Meeting.join(ana.code())));
    }

    @Test
    void theRoomIsServedWhileItsHostIsInAnotherMenu() {
        ana.start(Meeting.host());
        ana.press("Controls");
        bo.start(Meeting.join(ana.code()));

        play(40 * Simulation.TICKS_PER_SECOND);

        assertThat(ana.shell.screen()).isInstanceOf(ControlsScreen.class);
        assertThat(bo.visit().canChoose()).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            straw.yaml | {kumite: 1, name: Straw, extends: bram, health: 2}  | fighter straw is not the same
            short.yaml | {kumite: 1, extends: versus, name: Short}           | ruleset short is not the same
            yard.yaml  | {kumite: 1, extends: dojo, name: Yard}              | only the guest has stage yard
            """)
    void aRefusalNamesWhatDiffers(String file, String text, String cause) {
        ana.start(Meeting.host());
        bo.write("fighters/" + file, text).start(Meeting.join(ana.code()));

        awaitClosing(bo);

        assertThat(bo.status()).isEqualTo("The content differs: " + cause + ".");
        assertThat(bo.shell.online.failure()).contains(cause);
        assertThat(ana.shell.online.news).singleElement().asString().contains("Bo could not come in", cause);
    }

    @Test
    void aBrokenFileAndAnotherLookKeepNobodyOut() {
        ana.write("fighters/draft.yaml", "{kumite: 1, extends: bram, helth: 2}").start(Meeting.host());
        bo.write("fighters/straw.yaml", "{kumite: 1, name: Straw, extends: bram, health: 1, look: {top: '#ff0000'}}");

        fight(ana, bo.start(Meeting.join(ana.code())));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1/CLASSIC/FILE",
                "1/CLASSIC/human",
                "1/CLASSIC/asha/asha",
                "1/CLASSIC",
                "1/x/asha",
                "2/CLASSIC/asha",
                ""
            })
    void aChoiceCanNameOnlyWhatIsOnOffer(String choice) {
        ana.write("secret.yaml", "{kumite: 1, name: Secret, extends: bram}").start(Meeting.host());
        // With backslashes it is one word of a choice, and still a path that the library would load.
        String file = ana.home.resolve("secret.yaml").toString().replace('/', '\\');
        assertThat(ana.library().fighter(file, ana.library().defaultRules()).name())
                .isEqualTo("Secret");
        bo.start(Meeting.join(ana.code()));
        playUntil(() -> ana.visit().canChoose() && bo.visit().canChoose());

        bo.visit().room.choose(choice.replace("FILE", file).getBytes(UTF_8));
        ana.press("Ready");
        awaitClosing(ana);

        assertThat(ana.status()).startsWith("The choice of Bo cannot be played: ");
        assertThat(ana.visit().bout()).isNull();
    }

    @Test
    void aHostsNoteCanNameOnlyWhatIsOnOffer() {
        String file = bo.home.resolve("fighters/short.yaml").toString().replace('/', '\\');

        assertThatThrownBy(() -> new Catalogue(bo.library()).bill(file + "/")).hasMessageStartingWith("unknown mode");
        assertThatThrownBy(() -> new Catalogue(bo.library()).bill("versus/" + file))
                .hasMessageStartingWith("unknown stage");
    }
}
