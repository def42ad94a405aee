package dev.kumite.game.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.controllers.Controller;
import dev.kumite.fight.Body;
import dev.kumite.input.ControlScheme;
import dev.kumite.lab.train.Training;
import dev.kumite.lab.train.TrainingOptions.Guard;
import dev.kumite.lab.train.TrainingOptions.Occasion;
import dev.kumite.lab.train.TrainingOptions.Place;
import dev.kumite.lab.train.Trial;
import dev.kumite.lab.train.TrialProgress.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrainingScreenTest extends WindowlessGame {
    private static final Trial JAB = Trial.of("5LP");
    private static final Trial KICK = Trial.of("2LK").withCorner(true);

    private void train(Trial... trials) {
        open(launch().training(List.of(trials)));
    }

    private TrainingScreen screen() {
        return (TrainingScreen) shell.screen();
    }

    private Training training() {
        return screen().deck().training;
    }

    private Body body(int slot) {
        return screen().match().players().get(slot).body();
    }

    private Path file() {
        return folder.resolve("settings").resolve(TrainingFile.NAME);
    }

    private void holding(int key, Runnable action) {
        shell.devices.processor().keyDown(key);
        action.run();
        shell.devices.processor().keyUp(key);
    }

    /** Goes down the open menu to a row, and presses a key on it. */
    private void on(String label, int key) {
        for (int i = 0; i < 20 && !screen().openMenu().selection().equals(label); i++) {
            tap(Keys.DOWN);
        }
        assertThat(screen().openMenu().selection()).isEqualTo(label);
        tap(key);
    }

    @Test
    void itHasNoTimerAndRecordsNoReplay() {
        open(launch());
        tap(Keys.DOWN, Keys.ENTER);
        play(200);

        assertThat(screen().match().tick()).isGreaterThan(190);
        assertThat(screen().match().rounds().ticksLeft()).isEqualTo(-1);
        close();
        assertThat(replays()).isEmpty();
        assertThat(file()).doesNotExist();
    }

    @Test
    void aPausedMatchStepsWithWhatWasPressedAndRewinds() {
        train();
        play(10);
        tap(Keys.SPACE);
        int tick = screen().match().tick();
        play(30);
        assertThat(screen().match().tick()).isEqualTo(tick);

        tap(Keys.R, Keys.PERIOD, Keys.PERIOD);
        assertThat(body(0).moveTick()).isEqualTo(2);

        tap(Keys.COMMA);
        assertThat(body(0).moveTick()).isEqualTo(1);
        holding(Keys.COMMA, () -> play(60));
        assertThat(screen().match().tick()).isZero();
    }

    @Test
    void slotsAndResetsHaveKeys() {
        train();
        holding(Keys.D, () -> play(20));
        int x = body(0).x();
        holding(Keys.SHIFT_LEFT, () -> tap(Keys.NUM_2));

        holding(Keys.A, () -> tap(Keys.BACKSPACE));
        assertThat(body(1).x()).isLessThan(body(0).x()).isNegative();
        holding(Keys.W, () -> tap(Keys.BACKSPACE));
        assertThat(body(0).x()).isLessThan(body(1).x()).isNegative();

        tap(Keys.NUM_2);
        assertThat(body(0).x()).isEqualTo(x);
    }

    @Test
    void aKeyThatThePlayerFightsWithIsNoShortcut() {
        train();
        var controls = shell.settings.controls[0];
        shell.settings.controls[0] = controls.withKeys(controls.keys().plus("LP", Keys.SPACE));
        screen().enter();

        tap(Keys.SPACE);
        play(2);

        assertThat(body(0).move()).isNotNull();
    }

    @Test
    void settingsAndRecordingsOutlastTheGame() {
        train();
        tap(Keys.F1, Keys.F7, Keys.Y);
        play(40);
        tap(Keys.F7, Keys.F8, Keys.ESCAPE, Keys.TAB);
        on("Guard", Keys.LEFT);
        on("On wake-up", Keys.RIGHT);
        tap(Keys.TAB, Keys.TAB);
        on("Place", Keys.RIGHT);

        train();

        TrainingSettings kept = shell.trainingFile.load();
        assertThat(kept.showsBoxes).isTrue();
        assertThat(kept.options.guard()).isEqualTo(Guard.RANDOM);
        assertThat(kept.options.place()).isEqualTo(Place.LEFT_CORNER);
        assertThat(body(1).fighter().move(kept.options.reversal(Occasion.WAKE_UP)))
                .isPresent();
        play(25);
        assertThat(body(1).move().command().orElseThrow()).hasToString("5HP");
    }

    @Test
    void everySettingSurvivesBeingWrittenAndRead() throws IOException {
        String text = """
                format: 1
                stance: Jump
                guard: After first hit
                throwBreak: Always
                reversals:
                  Wake up: a
                  After block: '66'
                  After hit: c
                playback: At random
                recordings:
                - '2'
                - ''
                - 2 3 6LP+Grapple 5*20
                - 5*600
                place: Right corner
                swapped: true
                refillHealth: false
                refillMeter: false
                boxes: true
                frameMeter: false
                inputs: false
                numbers: false
                """;
        Files.writeString(folder.resolve(TrainingFile.NAME), text);

        assertThat(TrainingText.print(new TrainingFile(folder).load())).isEqualTo(text);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{format: 2}                         | it has format 2",
                "{guard: All}                        | needs the line",
                "{format: 1, gaurd: All}             | did you mean \"guard\"",
                "{format: 1, stance: Crouhc}         | did you mean \"Crouch\"",
                "{format: 1, recordings: [236LP]}    | recording 1: \"236LP\" is not a tick",
                "{format: 1, recordings: [5, 5*601]} | recording 2: it is longer than",
                "{format: 1, recordings: 5LP}        | must be a list",
                "{format: [                          | training.yaml:1"
            })
    void aBadFileIsNamedAndLeftAsItIs(String text, String reason) throws IOException {
        Files.createDirectories(file().getParent());
        Files.writeString(file(), text);

        var kept = new TrainingFile(file().getParent());

        kept.save(kept.load());

        assertThat(kept.trouble()).contains(TrainingFile.NAME, reason);
        assertThat(file()).hasContent(text);
    }

    @Test
    void withABadFileTrainingGoesOnAndSavesAgainOnceItIsGone() throws IOException {
        Files.createDirectories(file().getParent());
        Files.writeString(file(), "format: 2");
        train();
        tap(Keys.F8);
        assertThat(shell.trainingFile.trouble()).contains("left as it is");

        Files.delete(file());
        tap(Keys.F1);

        assertThat(shell.trainingFile.trouble()).isEmpty();
        assertThat(file()).content().contains("boxes: true", "playback: In turn");
    }

    @Test
    void aFileThatIsMendedMeanwhileIsNotWrittenOverWithTheDefaults() throws IOException {
        String mended = "{format: 1, guard: All, recordings: [2 3 6LP]}";
        Files.createDirectories(file().getParent());
        Files.writeString(file(), mended.replace("guard", "gaurd"));
        train();

        Files.writeString(file(), mended);
        tap(Keys.F1, Keys.F8);
        assertThat(file()).hasContent(mended);
        assertThat(shell.trainingFile.trouble()).contains(TrainingFile.NAME, "start the game again");

        train();
        tap(Keys.F1);
        assertThat(file()).content().contains("boxes: true", "guard: All", "2 3 6LP");
    }

    @Test
    void aTrialIsPlayedWithTheClassicControlsThatItsTraceWasWrittenFor() {
        open(launch());
        shell.settings.schemes[Training.PLAYER] = ControlScheme.DYNAMIC;
        shell.show(new TrainingScreen(shell, List.of(JAB)));
        assertThat(body(0).player().scheme()).isEqualTo(ControlScheme.CLASSIC);

        screen().restart();
        assertThat(body(0).player().scheme()).isEqualTo(ControlScheme.DYNAMIC);
    }

    @Test
    void inATagTrialEachFighterIsItsOwnPartnersAsInTheSearch() {
        open(launch().mode("tag").fighters(0, List.of("oso")).training(List.of(JAB)));

        assertThat(body(0).player().bodies()).map(body -> body.fighter().name()).containsExactly("Oso", "Oso", "Oso");
    }

    @Test
    void aGamepadAloneWorksTheMenuAndResets() {
        train();
        Controller pad = gamepad();
        shell.devices.padListener().connected(pad);
        for (int button : List.of(PAD.buttonStart, PAD.buttonR1, PAD.buttonDpadDown, PAD.buttonA, PAD.buttonB)) {
            press(pad, button);
        }
        play(20);
        assertThat(body(1).status()).hasToString("CROUCH");

        press(pad, PAD.buttonLeftStick);

        assertThat(screen().match().tick()).isZero();
    }

    private void press(Controller pad, int button) {
        padButtonsDown.add(button);
        shell.devices.padListener().buttonDown(pad, button);
        padButtonsDown.remove(button);
        shell.devices.padListener().buttonUp(pad, button);
    }

    @Test
    void theMenuChangesTheDummyAndEveryModeCanBeTrained() {
        train();
        String before = body(1).fighter().name();
        tap(Keys.ESCAPE, Keys.LEFT);
        on("Dummy", Keys.RIGHT);
        assertThat(body(1).fighter().name()).isNotEqualTo(before);
        on("Scheme", Keys.RIGHT);
        assertThat(body(0).player().scheme()).isEqualTo(ControlScheme.MODERN);

        for (int i = 0; i < shell.library.rulesets().size(); i++) {
            on("Mode", Keys.RIGHT);
            tap(Keys.ESCAPE);
            play(5);
            assertThat(screen().match().rules().name())
                    .isEqualTo(shell.lineup.rules().name());
            assertThat(screen().match().tick()).isPositive();
            tap(Keys.ESCAPE);
        }
    }

    @Test
    void onlyThePlayerClearsATrialAndTheKeysGoThroughThem() {
        train(JAB, KICK);
        tap(Keys.ENTER);
        play(15);
        assertThat(training().progress().result()).isEqualTo(Result.CLEARED);
        assertThat(screen().trials().clearedCount()).isZero();

        tap(Keys.BACKSPACE, Keys.R);
        play(15);
        assertThat(screen().trials().clearedCount()).isEqualTo(1);

        tap(Keys.PAGE_DOWN);
        assertThat(training().lesson().trial()).isEqualTo(KICK);
        tap(Keys.PAGE_UP);
        assertThat(training().lesson().trial()).isEqualTo(JAB);
        tap(Keys.ESCAPE);
        on("Leave the trials", Keys.ENTER);
        assertThat(training().lesson()).isNull();
    }

    @Test
    void aTrialThatCannotBePlayedIsRefusedByItsNumber() {
        assertThatThrownBy(() -> train(JAB, Trial.of("5*9"))).hasMessageStartingWith("trial 2: its trace lands no hit");
    }

    @Test
    void tracesThatWouldTakeHoursToPlayAreRefusedAtTheFirstPastTheLimit() {
        Trial[] trials = new Trial[10_000];
        Arrays.fill(trials, Trial.of("5LP 5*" + (TrialBook.MAX_TICKS - 1)));
        trials[0] = JAB;

        assertThatThrownBy(() -> train(trials))
                .hasMessage("trial 2: with it the traces pass the limit of 1000000 ticks in all");
    }
}
