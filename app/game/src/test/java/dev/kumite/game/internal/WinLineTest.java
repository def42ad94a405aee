package dev.kumite.game.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Input.Keys;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WinLineTest extends WindowlessGame {
    private MatchScreen winAndBeginTheLine(String mode) {
        open(launch().mode(mode).humans(2).fighters(0, List.of("asha")));
        for (int tick = 0; tick < 3000 && !match().isOver(); tick++) {
            match().bodies().stream()
                    .filter(body -> body.player().team() != 0 && body.onStage())
                    .forEach(body -> body.setHealth(0));
            play(1);
        }
        assertThat(match().isOver()).isTrue();
        play(100);
        return (MatchScreen) shell.screen();
    }

    @ParameterizedTest
    @ValueSource(strings = {"versus", "tag", "brawl"})
    void theResultWaitsForTheLine(String mode) {
        MatchScreen screen = winAndBeginTheLine(mode);
        assertThat(screen.phase()).isEqualTo(MatchScreen.Phase.PLAYING);

        play(200);

        assertThat(screen.phase()).isEqualTo(MatchScreen.Phase.RESULT);
    }

    @Test
    void thePauseKeySkipsIt() {
        MatchScreen screen = winAndBeginTheLine("versus");

        tap(Keys.ESCAPE);
        play(2);

        assertThat(screen.phase()).isEqualTo(MatchScreen.Phase.RESULT);
    }
}
