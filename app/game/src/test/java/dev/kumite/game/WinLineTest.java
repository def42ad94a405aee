package dev.kumite.game;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Input.Keys;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class WinLineTest extends WindowlessGame {
    private MatchScreen screen;

    @BeforeEach
    void winAndBeginTheLine() {
        startFight("asha");
        screen = (MatchScreen) shell.screen();
        for (int tick = 0; tick < 2000 && !match().isOver(); tick++) {
            match().bodies().get(1).setHealth(0);
            play(1);
        }
        play(100);
    }

    @Test
    void theResultWaitsForTheLine() {
        assertThat(screen.phase()).isEqualTo(MatchScreen.Phase.PLAYING);

        play(200);

        assertThat(screen.phase()).isEqualTo(MatchScreen.Phase.RESULT);
    }

    @Test
    void thePauseKeySkipsIt() {
        tap(Keys.ESCAPE);
        play(2);

        assertThat(screen.phase()).isEqualTo(MatchScreen.Phase.RESULT);
    }
}
