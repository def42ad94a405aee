package dev.kumite.game.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Input.Keys;
import dev.kumite.assets.look.LookFiles;
import dev.kumite.content.internal.schema.NewFighter;
import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.fight.Body;
import dev.kumite.fight.Match;
import dev.kumite.game.internal.MoveSetAnswer.Fate;
import dev.kumite.game.internal.MoveSetAnswer.Line;
import dev.kumite.game.internal.MoveStudy.Band;
import dev.kumite.game.internal.MoveStudy.Fact;
import dev.kumite.game.internal.MoveStudy.Kind;
import dev.kumite.game.internal.MoveStudy.Phase;
import dev.kumite.lab.train.Trial;
import dev.kumite.view.MatchView;
import dev.kumite.view.TickClock;
import dev.kumite.view.internal.look.ModelLook;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Saves files under a running game. The time limit only ends a hang. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LiveEditingTest extends WindowlessGame {
    private Path mara;

    @BeforeEach
    void writeAFighter() {
        mara = NewFighter.create("Mara", folder, false);
    }

    static void edit(Path file, String from, String to) {
        String text = TextFiles.read(file);
        assertThat(text).contains(from);
        TextFiles.write(file, text.replace(from, to));
    }

    /** Writes a set and an overlay that replaces its run, and returns the base. */
    static Path writeMoveSets(Path folder) {
        TextFiles.write(folder.resolve("hurt.vxmoveset"), """
                bases: [walks]
                entries:
                  - {name: run, clip: jog, facets: [role=loop], speed: 3.6, minRate: 0.8, maxRate: 1.2}
                  - {name: limp, clip: jog, facets: [role=loop, style=injured], speed: 0.9, minRate: 0.6, maxRate: 1.3}
                """);
        TextFiles.write(folder.resolve("walks.vxmoveset"), """
                entries:
                  - {name: stand, clip: jog, facets: [role=idle]}
                  - {name: walk, clip: jog, facets: [role=loop], speed: 1.4, minRate: 0.85, maxRate: 1.15}
                  - {name: run, clip: jog, facets: [role=loop], speed: 5}
                """);
        return folder.resolve("walks.vxmoveset");
    }

    private void await(BooleanSupplier done) {
        while (!done.getAsBoolean() && !Thread.currentThread().isInterrupted()) {
            LockSupport.parkNanos(TickClock.TICK_NANOS);
            play(1);
        }
    }

    private TrainingScreen train() {
        open(launch().fighters(0, List.of("mara")));
        shell.show(new TrainingScreen(shell, List.of()));
        return (TrainingScreen) shell.screen();
    }

    private LiveEditing live() {
        return ((MatchScreen) shell.screen()).live();
    }

    /** Waits in the pause menu, so that no tick is played meanwhile. */
    private void editPaused(Path file, String from, String to) {
        Match before = match();
        tap(Keys.ESCAPE);
        edit(file, from, to);
        await(() -> match() != before || !live().notice.problems().isEmpty());
        assertThat(live().notice.problems()).isEmpty();
        tap(Keys.ESCAPE);
    }

    @Test
    void aRecordingOfTheDummyThatASaveEndsIsKept() {
        TrainingScreen screen = train();
        Match before = screen.match();
        tap(Keys.F7);
        shell.devices.processor().keyDown(Keys.S);
        play(5);
        screen.deck().setPaused(true);

        edit(mara, "startup: 4", "startup: 7");
        await(() -> screen.match() != before);

        assertThat(folder.resolve("settings").resolve(TrainingFile.NAME))
                .content()
                .contains("2*");
    }

    @Test
    void aLocalMatchGoesOnAndItsRecordingEndsWholeAtTheEdit() {
        startFight("mara");
        shell.devices.processor().keyDown(Keys.D);
        play(20);
        shell.devices.processor().keyUp(Keys.D);
        Body before = match().bodies().get(0);
        int tick = match().tick();

        editPaused(mara, "startup: 4", "startup: 7");

        Body after = match().bodies().get(0);
        assertThat(after.fighter().move("jab").orElseThrow().startup()).isEqualTo(7);
        assertThat(after.x()).isEqualTo(before.x());
        play(30);
        assertThat(match().tick()).isEqualTo(tick + 30);
        assertThat(replays())
                .singleElement()
                .satisfies(file -> assertThat(verified(file).tick()).isEqualTo(tick));

        tap(Keys.ESCAPE, Keys.UP, Keys.UP, Keys.ENTER);
        play(tick);
        close();
        assertThat(replays())
                .map(file -> verified(file)
                        .bodies()
                        .get(0)
                        .fighter()
                        .move("jab")
                        .orElseThrow()
                        .startup())
                .containsExactlyInAnyOrder(4, 7);
    }

    @Test
    void trainingKeepsItsMomentAndItsPastThroughAnEdit() {
        TrainingScreen screen = train();
        play(5);
        tap(Keys.R);
        while (screen.match().bodies().get(0).moveTick() < 3) {
            play(1);
        }
        tap(Keys.SPACE);
        Match before = screen.match();
        int tick = before.tick();

        edit(mara, "moves:\n", "moves:\n  nod: {input: 5HK, duration: 9}\n");
        await(() -> screen.match() != before);

        Body body = screen.match().bodies().get(0);
        assertThat(screen.deck().view().match()).isSameAs(screen.match());
        assertThat(List.of(
                        String.valueOf(body.move()),
                        body.moveTick(),
                        screen.match().tick()))
                .isEqualTo(List.of("jab", 3, tick));
        tap(Keys.COMMA);
        assertThat(List.of(String.valueOf(body.move()), body.moveTick())).isEqualTo(List.of("jab", 2));
    }

    @Test
    void aChangeThatCannotBeCarriedOverIsShownWhereItIsWritten() {
        Path rules = folder.resolve("house.yaml");
        TextFiles.write(rules, "kumite: 1\nkind: rules\nname: House\nextends: versus\nmover: line\n");
        open(launch().humans(2).mode("house").fighters(0, List.of("mara")));
        Match before = match();

        edit(rules, "line", "ring");
        await(() -> !live().notice.problems().isEmpty());

        assertThat(live().notice.problems())
                .containsExactly(new ReloadNotice.Shown(
                        "house.yaml:5:8", "the mover cannot change in the middle of a match; start a new one"));
        assertThat(match()).isSameAs(before);
    }

    @Test
    void aTrialThatAnEditHasSpoiltIsPassedOverAndNotClearedByAnother() {
        var jab = Trial.of("5LP");
        open(launch().fighters(0, List.of("mara")).training(List.of(jab, Trial.of("2HK"))));
        var screen = (TrainingScreen) shell.screen();
        Match before = screen.match();
        edit(mara, "input: 2HK", "input: 2MK");
        await(() -> screen.match() != before);

        tap(Keys.PAGE_DOWN, Keys.ESCAPE, Keys.R);
        play(15);
        assertThat(screen.trials().clearedCount()).isZero();

        tap(Keys.PAGE_DOWN);
        assertThat(screen.deck().training.lesson().trial()).isEqualTo(jab);
    }

    @Test
    void aCostumeIsWatchedToo() {
        Path costume = folder.resolve("mara.costume");
        TextFiles.write(costume, "version: 1\nbody: female\n");
        edit(mara, "look: {", "look: {costume: mara.costume, ");
        startFight("mara");
        Object model = shownModel();

        editPaused(costume, "female", "child");

        assertThat(shownModel()).isNotSameAs(model);
    }

    private Object shownModel() {
        return ((ModelLook) new MatchView(match(), LookFiles.shared()).look(0)).model();
    }

    @Test
    void theMovePanelScrubsAMoveAndFollowsItsEdits() {
        train();
        tap(Keys.F2);
        var panel = (MovePanel) shell.screen();
        await(() -> panel.sheet() != null);
        for (int i = 0; i < 30 && !panel.sheet().name().equals("jab"); i++) {
            tap(Keys.DOWN);
        }
        assertThat(panel.shownTick()).isEqualTo(4);
        assertThat(panel.sheet().facts()).contains(new Fact("Startup", "4"), new Fact("On block", "-1"));
        assertThat(panel.note()).startsWith("Save mara.yaml");
        tap(Keys.RIGHT, Keys.RIGHT, Keys.LEFT);

        edit(mara, "startup: 4", "startup: 7");
        await(() -> panel.sheet().ticks() != 13);

        assertThat(panel.sheet().name()).isEqualTo("jab");
        assertThat(panel.shownTick()).isEqualTo(5);
        assertThat(panel.sheet().phases().subList(5, 10))
                .containsExactly(Phase.STARTUP, Phase.ACTIVE, Phase.ACTIVE, Phase.ACTIVE, Phase.RECOVERY);
        assertThat(panel.sheet().bands())
                .containsExactly(new Band(Kind.CANCEL, "Cancel into light, special on hit or block: 7 to 11", 7, 11));

        tap(Keys.TAB);
        await(() -> !panel.note().startsWith("Save"));
        assertThat(panel.note()).contains("is bundled", "kumite new");
    }

    @Test
    void theMoveSetPanelAnswersAsTheQueryIsTypedAndFollowsItsBases() {
        Path base = writeMoveSets(folder);
        train();
        tap(Keys.F3);
        var panel = (MoveSetPanel) shell.screen();

        type(panel, "role=loop");
        tap(Keys.DOWN, Keys.DOWN);
        type(panel, "3,4");

        assertThat(panel.board().answer.outcome()).isEqualTo("Plays run at rate 0.944.");
        assertThat(panel.board().answer.rows())
                .contains(
                        new Line(Fate.ELIGIBLE, "walk", "-1.79", "1.15", "speed -1.79"),
                        new Line(Fate.INELIGIBLE, "stand", "", "", "not eligible: lacks role=loop"),
                        new Line(
                                Fate.REPLACED, "run", "", "", "walks.vxmoveset:4:5 is replaced by hurt.vxmoveset:3:5"));
        assertThat(panel.board().strips.get(0).label()).isEqualTo("role=loop");
        assertThat(panel.board().strips.get(0).gaps()).endsWith("from 1.61 to 2.88, over 4.32");

        type(panel, "x");
        assertThat(panel.remarks()).isEqualTo("The speed must be a number from -1000 to 1000, not \"3,4x\".");
        type(panel, "\b");
        tap(Keys.UP);
        type(panel, "style=injured:3");
        assertThat(panel.board().answer.outcome()).startsWith("Plays limp");

        edit(base, "facets: [role=loop], speed: 1.4", "facets: [role=loop, style=injured], speed: 3.4");
        await(() -> !panel.board().answer.outcome().startsWith("Plays limp"));
        assertThat(panel.board().answer.outcome()).isEqualTo("Plays walk at rate 1.");
    }

    private static void type(Screen screen, String text) {
        text.chars().forEach(letter -> screen.typed((char) letter));
    }
}
