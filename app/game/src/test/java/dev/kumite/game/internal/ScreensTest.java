package dev.kumite.game.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.controllers.Controller;
import dev.kumite.core.Events;
import dev.kumite.fight.Match;
import dev.kumite.fight.Player;
import dev.kumite.fight.Status;
import dev.kumite.input.Buttons;
import dev.kumite.lab.bot.Bot;
import dev.kumite.lab.bot.Level;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The screens, worked through the devices with no window. */
class ScreensTest extends WindowlessGame {
    private static final String CHARGER = """
            kumite: 1
            name: Charger
            extends: human
            moves:
              rush: {input: "[4]6LP", limits: {charge: 40}, duration: 30}
            """;

    @ParameterizedTest
    @CsvSource({"20, true", "10, false"})
    void chargeSurvivesAPauseAndDoesNotGrowInIt(int ticksAfter, boolean charged) throws IOException {
        Files.writeString(folder.resolve("charger.yaml"), CHARGER);
        startFight("charger");
        shell.devices.processor().keyDown(Keys.A);
        play(25);

        tap(Keys.ESCAPE);
        shell.devices.processor().keyUp(Keys.A);
        play(300);
        shell.devices.processor().keyDown(Keys.A);
        tap(Keys.ENTER);
        play(ticksAfter);
        shell.devices.processor().keyUp(Keys.A);
        tap(Keys.D, Keys.R);
        play(1);

        assertThat(String.valueOf(match().bodies().get(0).move()).contains("rush"))
                .isEqualTo(charged);
    }

    @Test
    void theCpuLevelIsChosenInTheSetUpAndRemembered() {
        open(launch());
        shell.show(new SetupMenu(shell));

        tap(Keys.UP, Keys.UP, Keys.UP, Keys.RIGHT);
        open(launch());

        assertThat(shell.settings.level).isEqualTo(Level.HARD);
    }

    @Test
    void theLaunchsLevelIsTheOneThatTheCpuPlaysAt() {
        open(launch().level(Level.HARD).fighters(0, List.of("asha")));
        Match alike = match().twin();
        var bot = new Bot(alike, 1, Level.HARD, alike.seed() + 1);
        play(400);
        while (alike.tick() < match().tick()) {
            alike.step(new long[] {0, bot.nextInput()}, new Events());
        }

        assertThat(match().bodies().get(0).health()).isLessThan(10_000);
        assertThat(match().outcomeHash()).isEqualTo(alike.outcomeHash());
    }

    @Test
    void aPressIsInTheVeryNextFrame() {
        startFight("asha");

        tap(Keys.R);
        play(1);

        assertThat(match().bodies().get(0).status()).isEqualTo(Status.MOVE);
    }

    @Test
    void unpluggingAPlayersGamepadPauses() {
        Controller pad = gamepad();
        startFight("asha");
        shell.devices.padListener().connected(pad);
        int tick = match().tick();

        shell.devices.padListener().disconnected(pad);
        play(10);

        assertThat(((MatchScreen) shell.screen()).phase()).isEqualTo(MatchScreen.Phase.PAUSED);
        assertThat(match().tick()).isEqualTo(tick);
    }

    @Test
    void aKeyReboundInThePauseMenuWorksAtOnceAndNextTime() {
        startFight("asha");
        tap(Keys.ESCAPE, Keys.DOWN, Keys.DOWN, Keys.ENTER);
        tap(Keys.DOWN, Keys.DOWN, Keys.DOWN, Keys.DOWN, Keys.DOWN, Keys.DOWN);
        tap(Keys.ENTER, Keys.U, Keys.DOWN, Keys.ENTER, Keys.U, Keys.ESCAPE, Keys.ESCAPE);

        for (int run = 0; run < 2; run++) {
            tap(Keys.U, Keys.R);
            play(1);
            Buttons buttons = match().rules().buttons();
            assertThat(match().players().get(0).history().held()).isEqualTo(buttons.mask("LP") | buttons.mask("MP"));
            assertThat(match().players().get(1).history().held())
                    .as("the key's old owner")
                    .isZero();
            startFight("asha");
        }
    }

    @Test
    void aModeSaysHowToBlockAndWhatElseItAdds() {
        open(launch().mode("street").fighters(0, List.of("asha")));

        assertThat(MoveList.ofRuleset(match())).contains("block: Assist", "jump: Taunt");

        open(launch().mode("ring").fighters(0, List.of("asha")));
        assertThat(MoveList.ofRuleset(match())).contains("block: hold back", "sidestep: 88, 22");
    }

    @Test
    void teamsAndTagTeamsAreFilledFromTheLaunch() {
        open(launch().mode("teams").fighters(3, List.of("asha")));
        assertThat(match().players()).extracting(Player::team).containsExactly(0, 0, 1, 1);

        open(launch().mode("tag").fighters(1, List.of("ren", "ren", "asha")));
        assertThat(match().players().get(1).bodies())
                .extracting(body -> body.fighter().name())
                .containsExactly("Ren", "Ren", "Asha");
    }

    @Test
    void aLaunchThatCannotBePlayedIsRefusedBeforeAnyWindow() {
        assertThatThrownBy(() -> open(launch().fighters(0, List.of("ahsa"))))
                .hasMessageContaining("did you mean \"asha\"");
        assertThatThrownBy(() -> open(launch().mode("tga"))).hasMessageContaining("did you mean \"tag\"");
        assertThatThrownBy(() -> open(launch().fighters(2, List.of("asha")))).hasMessageContaining("is for 2 players");
        assertThatThrownBy(() -> open(launch().humans(3))).hasMessageContaining("is for 2 players");
        assertThatThrownBy(() -> open(launch().fighters(0, List.of("asha", "bram"))))
                .hasMessageContaining("takes 1 for each player");
    }
}
