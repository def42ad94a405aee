package dev.kumite.game.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Input.Keys;
import dev.kumite.net.sim.Conditions;
import dev.kumite.replay.Replay;
import dev.kumite.replay.ReplayFile;
import dev.kumite.view.Victory;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The winner's line in a match that stops on the tick of the win, and is agreed on some time after. */
class OnlineWinLineTest extends OnlineGames {
    private Machine ana;
    private Machine bo;

    @BeforeEach
    void strikeTheLastBlow() {
        network.setConditions(Conditions.PERFECT.withRoundTrip(220).withLoss(0.05));
        ana = new Machine("Ana").start(Meeting.host().mode("short"));
        bo = new Machine("Bo").start(Meeting.join(ana.code()).fighters(List.of("straw")));
        fight(ana, bo);
        ana.hold(Keys.D);
        play(150);
        ana.release(Keys.D);
        ana.tap(Keys.R);
    }

    private static Victory victory(Machine machine) {
        return machine.visit().bout().view().victory();
    }

    @Test
    void itNeverGoesBackAndTheResultWaitsForIt() {
        playUntil(() -> victory(ana).hasLine() && victory(bo).hasLine());
        List<Float> anas = new ArrayList<>();
        List<Float> bos = new ArrayList<>();

        playUntil(() -> {
            anas.add(victory(ana).seconds());
            bos.add(victory(bo).seconds());
            return ana.showsResult();
        });

        assertThat(anas).isSorted();
        assertThat(bos).isSorted();
        assertThat(victory(ana).isPlaying()).isFalse();
    }

    @Test
    void thePauseKeySkipsItForWhoeverPressesIt() {
        playUntil(() -> victory(bo).seconds() > 0);

        bo.tap(Keys.ESCAPE);
        play(2);

        assertThat(bo.showsResult()).isTrue();
        assertThat(ana.showsResult()).isFalse();
    }

    @Test
    void itsReplayPlaysOnUntilItIsSaid() {
        playUntil(ana::showsResult);
        Replay replay = ReplayFile.read(ana.shell.replays.list().get(0));
        var viewer = new Viewer(replay, ana.shell.library.match(replay.content()));
        viewer.seek(replay.ticks() - 10);

        for (int tick = 0; tick < 1000 && viewer.isPlaying(); tick++) {
            viewer.tick();
        }

        assertThat(viewer.isPlaying()).isFalse();
        assertThat(viewer.position()).isEqualTo(replay.ticks());
        assertThat(viewer.view().victory().caption()).isNotEmpty();
        assertThat(viewer.view().victory().isPlaying()).isFalse();
        assertThat(viewer.view().banner().age()).isGreaterThan(60);
        viewer.play();
        assertThat(viewer.position()).isZero();
    }
}
