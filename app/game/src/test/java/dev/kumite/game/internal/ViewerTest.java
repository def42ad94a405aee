package dev.kumite.game.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.controllers.Controller;
import dev.kumite.anim.cloth.Detail;
import dev.kumite.core.Events;
import dev.kumite.fight.Body;
import dev.kumite.fight.Match;
import dev.kumite.input.Directions;
import dev.kumite.replay.Recorder;
import dev.kumite.replay.Replay;
import dev.kumite.replay.ReplayFile;
import dev.kumite.view.MatchView;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ViewerTest extends WindowlessGame {
    private Viewer viewer;

    private void watch(String mode, int ticks) {
        recordBots(mode, ticks);
        open(launch());
        shell.show(new ReplayListScreen(shell));
        tap(Keys.ENTER);
        viewer = ((ViewerScreen) shell.screen()).viewer();
    }

    /** What is on the screen: words that must be the same, and places that must be near. */
    private record Picture(String cues, Vector3f eye) {
        static Picture of(MatchView view) {
            view.camera().viewProjection(2);
            var cues = new StringBuilder(view.match().state().checksum() + " "
                    + view.banner().text() + " " + view.glows().size() + " " + view.dim());
            for (int slot = 0; slot < view.match().playerCount(); slot++) {
                var own = view.cues(slot);
                cues.append(" %d %s %.2f".formatted(own.comboHits(), own.notice(), own.trail()));
            }
            return new Picture(cues.toString(), new Vector3f(view.camera().eye()));
        }
    }

    @ParameterizedTest
    @MethodSource("dev.kumite.game.internal.RecordingTest#modes")
    void aSeekShowsWhatPlayingToThatTickShows(String mode) {
        compareSeeksWithPlay(mode, 8);
    }

    @Tag("soak")
    @ParameterizedTest
    @MethodSource("dev.kumite.game.internal.RecordingTest#modes")
    void soDoManyMore(String mode) {
        compareSeeksWithPlay(mode, 60);
    }

    private void compareSeeksWithPlay(String mode, int seeks) {
        watch(mode, 3000);
        viewer.view().setCloth(Detail.OFF);
        var played = new ArrayList<>(List.of(Picture.of(viewer.view())));
        while (viewer.isPlaying()) {
            play(1);
            played.add(Picture.of(viewer.view()));
        }

        var random = new SplittableRandom(mode.hashCode());
        for (int i = 0; i < seeks; i++) {
            int tick = i % 2 == 0
                    ? random.nextInt(played.size())
                    : viewer.marks().get(random.nextInt(viewer.marks().size())).tick();
            viewer.seek(tick);
            Picture sought = Picture.of(viewer.view());
            assertThat(sought.cues())
                    .as("tick " + tick)
                    .isEqualTo(played.get(tick).cues());
            assertThat(sought.eye().distance(played.get(tick).eye()))
                    .as("tick " + tick)
                    .isCloseTo(0, within(1f));
        }
    }

    @Test
    void marksAreOnTheTicksWhereHealthIsLostAndRunsOut() {
        watch("versus", 6000);
        assertThat(viewer.marks()).extracting(Viewer.Mark::ko).contains(true, false);

        for (Viewer.Mark mark : viewer.marks()) {
            Body victim = viewer.view().match().bodies().get(1 - mark.team());
            viewer.seek(mark.tick() - 1);
            int before = victim.health();
            viewer.seek(mark.tick());
            assertThat(victim.health()).as(mark.toString()).isLessThan(mark.ko() ? 1 : before);
        }
    }

    @Test
    void speedsGoFromAQuarterToFourTimes() {
        watch("versus", 900);
        tap(Keys.DOWN, Keys.DOWN, Keys.DOWN);
        var played = new ArrayList<Integer>();
        for (int i = 0; i < 6; i++) {
            tap(Keys.HOME);
            play(40);
            played.add(viewer.position());
            tap(Keys.UP);
        }

        assertThat(played).containsExactly(10, 20, 40, 80, 160, 160);
    }

    @Test
    void itStopsAtEitherEndAndPlaysAgainFromTheStart() {
        watch("versus", 200);
        tap(Keys.Q, Keys.LEFT);
        assertThat(viewer.position()).isZero();

        tap(Keys.SPACE);
        play(300);
        tap(Keys.E, Keys.RIGHT);
        assertThat(viewer.position()).isEqualTo(200);

        tap(Keys.SPACE);
        play(5);
        assertThat(viewer.position()).isEqualTo(5);
    }

    @Test
    void aGamepadPausesStepsAndScrubsForAsLongAsItIsHeld() {
        watch("versus", 900);
        Controller pad = gamepad();
        shell.devices.padListener().connected(pad);

        hold(pad, PAD.buttonA, 1);
        hold(pad, PAD.buttonDpadRight, ViewerScreen.REPEAT_DELAY_TICKS + 30);
        hold(pad, PAD.buttonL1, 1);
        play(60);

        assertThat(viewer.position()).isEqualTo(60 + 300 - 1);
    }

    private void hold(Controller pad, int button, int ticks) {
        padButtonsDown.add(button);
        shell.devices.padListener().buttonDown(pad, button);
        play(ticks);
        padButtonsDown.clear();
        shell.devices.padListener().buttonUp(pad, button);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aTakeOverIsANewReplayFromTickZeroAndLeadsBackToTheViewer(boolean againstRecording) {
        watch("versus", 900);
        Replay original = viewer.replay();
        viewer.seek(500);
        long state = viewer.view().match().state().checksum();

        tap(
                Keys.ENTER,
                Keys.DOWN,
                Keys.RIGHT,
                Keys.DOWN,
                againstRecording ? Keys.UNKNOWN : Keys.RIGHT,
                Keys.UP,
                Keys.UP,
                Keys.ENTER);
        shell.devices.processor().keyDown(Keys.S);
        play(Bout.READY_TICKS);
        assertThat(match().state().checksum()).isEqualTo(state);
        play(700);
        tap(Keys.ESCAPE, Keys.UP, Keys.ENTER);

        assertThat(((ViewerScreen) shell.screen()).viewer().position()).isEqualTo(500);
        assertThat(verified(replays().get(0)).tick()).isEqualTo(1200);
        Replay taken = ReplayFile.read(replays().get(0));
        assertThat(inputs(taken, 1, 0, 500)).isEqualTo(inputs(original, 1, 0, 500));
        assertThat(inputs(taken, 1, 500, 1200)).containsOnly(Directions.DOWN);
        assertThat(inputs(taken, 0, 500, 900).equals(inputs(original, 0, 500, 900)))
                .isEqualTo(againstRecording);
        assertThat(Set.copyOf(inputs(taken, 0, 900, 1200)))
                .as("the CPU's inputs")
                .hasSizeGreaterThan(2);
    }

    private static List<Long> inputs(Replay replay, int slot, int from, int to) {
        return IntStream.range(from, to)
                .mapToObj(tick -> replay.input(slot, tick))
                .toList();
    }

    @Test
    void tryingAgainStartsFromTheSameTickAndATryNeverPlayedLeavesNoFile() {
        watch("tag", 900);
        viewer.seek(400);
        tap(Keys.ENTER, Keys.ENTER);
        play(Bout.READY_TICKS + 100);

        tap(Keys.ESCAPE, Keys.UP, Keys.UP, Keys.ENTER);
        play(10);
        assertThat(match().state().checksum())
                .isEqualTo(viewer.view().match().state().checksum());
        close();

        assertThat(replays()).map(file -> verified(file).tick()).containsExactly(500, 900);
    }

    @Test
    void aReplayThatDoesNotPlayAsRecordedSaysSo() {
        open(launch().humans(2).fighters(0, List.of("asha")));
        Match match = match();
        Path file = folder.resolve("edited.kumite");
        try (Recorder recorder = MatchReplays.record(match, file, Assertions::fail)) {
            while (match.tick() < 200) {
                match.step(new long[] {Directions.RIGHT, 0}, new Events());
                recorder.record(new long[2]);
            }
        }
        Replay replay = ReplayFile.read(file);

        assertThat(new Viewer(replay, shell.library.match(replay.content())).doubt())
                .contains("ticks 0 and 200");
    }

    @Test
    void aMatchThatIsOverCannotBeTakenOver() {
        watch("versus", 20_000);

        tap(Keys.END, Keys.ENTER, Keys.ENTER);

        assertThat(shell.screen()).isInstanceOf(ViewerScreen.class);
    }
}
