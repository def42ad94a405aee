package dev.kumite.game.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.controllers.Controller;
import dev.kumite.anim.cloth.Detail;
import dev.kumite.fight.Player;
import dev.kumite.game.Launch;
import dev.kumite.gdx.draw.DrawOptions;
import dev.kumite.input.ControlScheme;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The way from the title to a match and back, worked through the devices with no window. */
class SelectTest extends WindowlessGame {
    private void select(Launch launch) {
        open(launch);
        tap(Keys.ENTER, Keys.ENTER);
    }

    private List<String> fighters() {
        return match().bodies().stream().map(body -> body.fighter().name()).toList();
    }

    private void press(Controller pad, int... buttons) {
        for (int button : buttons) {
            padButtonsDown.add(button);
            shell.devices.padListener().buttonDown(pad, button);
            padButtonsDown.remove(button);
            shell.devices.padListener().buttonUp(pad, button);
        }
    }

    @Test
    void twoPeoplePickAtOnceWithTheirOwnKeysAndTheMatchStartsByItself() {
        select(launch().humans(2));
        tap(Keys.LEFT, Keys.D, Keys.U, Keys.RIGHT, Keys.U, Keys.D);
        play(2 * SelectScreen.READY_TICKS);
        assertThat(shell.screen()).isInstanceOf(SelectScreen.class);

        tap(Keys.R);
        play(SelectScreen.READY_TICKS);

        assertThat(fighters()).containsExactly("Oso", "Asha");
    }

    @Test
    void aGamepadMovesOnlyItsOwnersCursor() {
        Controller pad = gamepad();
        select(launch().humans(2));
        shell.devices.padListener().connected(pad);

        press(pad, PAD.buttonDpadRight, PAD.buttonA, PAD.buttonB, PAD.buttonDpadRight, PAD.buttonA);
        tap(Keys.R, Keys.ENTER);

        assertThat(fighters()).containsExactly("Asha", "Ren");
    }

    @Test
    void onePersonPicksATagTeamAndThenTheCpus() {
        select(launch().mode("tag"));
        tap(Keys.R, Keys.A, Keys.R, Keys.R, Keys.T, Keys.D, Keys.R);
        tap(Keys.RIGHT, Keys.ENTER, Keys.ENTER, Keys.ENTER, Keys.ENTER);

        assertThat(fighters()).containsExactly("Asha", "Asha", "Ren", "Oso", "Oso", "Ren");
    }

    @Test
    void onePersonCannotUndoAnothersPickAndEscGoesBackOneStep() {
        select(launch().humans(2));
        Draft draft = ((SelectScreen) shell.screen()).draft;
        tap(Keys.R, Keys.I, Keys.I);
        assertThat(draft.isReady(0)).isTrue();
        assertThat(shell.screen()).isInstanceOf(SelectScreen.class);

        tap(Keys.ESCAPE);
        assertThat(draft.isReady(0)).isFalse();
        tap(Keys.ESCAPE);
        assertThat(shell.screen()).isInstanceOf(SetupMenu.class);
        tap(Keys.ESCAPE);
        assertThat(shell.screen()).isInstanceOf(TitleScreen.class);
    }

    @Test
    void theSetupPicksSchemeAndWhoPlays() {
        open(launch());
        tap(Keys.ENTER, Keys.DOWN, Keys.DOWN, Keys.DOWN, Keys.DOWN, Keys.RIGHT, Keys.DOWN, Keys.RIGHT);
        tap(Keys.ESCAPE, Keys.ENTER, Keys.ENTER, Keys.R, Keys.U, Keys.ENTER);

        assertThat(match().players())
                .extracting(Player::scheme)
                .containsExactly(ControlScheme.MODERN, ControlScheme.CLASSIC);
        assertThat(shell.lineup.people(shell.settings)).containsOnlyKeys(0, 1);
        assertThat(new SettingsFile(folder.resolve("settings")).load().schemes[0])
                .isEqualTo(ControlScheme.MODERN);
    }

    @Test
    void aBrokenFighterShowsItsProblemAndCannotBePicked() throws IOException {
        Files.writeString(folder.resolve("zed.yaml"), "kumite: 1\nname: Zed\nhelth: 3\n");
        select(launch());
        tap(Keys.LEFT, Keys.ENTER);

        var screen = (SelectScreen) shell.screen();
        assertThat(screen.problem()).contains("zed.yaml:3", "health");
        assertThat(screen.draft.picked(0)).isZero();

        tap(Keys.ESCAPE, Keys.ENTER, Keys.RIGHT, Keys.ENTER, Keys.ENTER, Keys.ENTER);
        assertThat(fighters()).containsExactly("Asha", "Bram");
    }

    @Test
    void theResultCountsOneMatchAndLeadsBackToTheFighters() throws IOException {
        Files.writeString(folder.resolve("straw.yaml"), "kumite: 1\nname: Straw\nextends: bram\nhealth: 600\n");
        open(launch().humans(2).fighters(1, List.of("straw")));
        var screen = (MatchScreen) shell.screen();
        shell.devices.processor().keyDown(Keys.D);
        for (int run = 0; run < 2; run++) {
            for (int i = 0; i < 200 && screen.phase() == MatchScreen.Phase.PLAYING; i++) {
                tap(Keys.R);
                play(40);
            }
            assertThat(screen.result().rows)
                    .map(row -> row.label() + " " + row.values())
                    .containsExactly(
                            "Rounds won [2, 0]",
                            "Damage dealt [1200, 0]",
                            "Hits landed [4, 0]",
                            "Longest combo [1, 0]",
                            "Hits blocked [0, 0]");
            tap(run == 0 ? Keys.ENTER : Keys.DOWN);
        }
        tap(Keys.ENTER, Keys.LEFT, Keys.R, Keys.U, Keys.ENTER);

        assertThat(fighters()).containsExactly("Asha", "Ren");
    }

    @Test
    void settingsChangedInThePauseMenuAreSavedAndTheMatchIsStillThere() {
        startFight("asha");
        Screen paused = shell.screen();
        tap(Keys.ESCAPE, Keys.DOWN, Keys.DOWN, Keys.DOWN, Keys.ENTER, Keys.RIGHT, Keys.LEFT, Keys.DOWN, Keys.RIGHT);
        tap(Keys.DOWN, Keys.RIGHT, Keys.DOWN, Keys.RIGHT, Keys.DOWN, Keys.RIGHT, Keys.DOWN, Keys.RIGHT);
        tap(Keys.DOWN, Keys.RIGHT, Keys.ESCAPE);

        Settings saved = new SettingsFile(folder.resolve("settings")).load();
        assertThat(List.of(saved.soundVolume, saved.musicVolume)).containsExactly(90, 90);
        assertThat(saved.picture)
                .usingRecursiveComparison()
                .isEqualTo(DrawOptions.DEFAULT
                        .withLowQuality(true)
                        .withCloth(Detail.BAKED)
                        .withShake(false)
                        .withFlashes(false)
                        .withInjuries(false));
        assertThat(shell.screen()).isSameAs(paused);
    }
}
