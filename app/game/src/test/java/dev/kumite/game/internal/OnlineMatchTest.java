package dev.kumite.game.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Input.Keys;
import dev.kumite.content.Library;
import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.core.Fixed;
import dev.kumite.fight.Match;
import dev.kumite.fight.Player;
import dev.kumite.fight.Status;
import dev.kumite.fight.part.Rounds;
import dev.kumite.input.ControlScheme;
import dev.kumite.input.Directions;
import dev.kumite.net.Desync;
import dev.kumite.net.GameAdapter;
import dev.kumite.net.sim.Conditions;
import dev.kumite.view.MatchView;
import dev.kumite.view.TickClock;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** Online matches, played through the screens. */
class OnlineMatchTest extends OnlineGames {
    private Machine ana;
    private Machine bo;

    private void start(String guestsFighter) {
        ana = new Machine("Ana").start(Meeting.host().mode("short"));
        bo = new Machine("Bo").start(Meeting.join(ana.code()).fighters(List.of(guestsFighter)));
        fight(ana, bo);
    }

    private void closeIn() {
        ana.hold(Keys.D);
        play(150);
        ana.release(Keys.D);
        play(40);
    }

    private static long held(Machine machine, int slot) {
        return machine.visit().bout().confirmed.players().get(slot).history().held();
    }

    @Test
    void playersAndALateSpectatorRecordOneMatchAndARematchFollows() {
        network.setConditions(
                Conditions.PERFECT.withRoundTrip(120).withJitter(15).withLoss(0.05));
        start("straw");
        closeIn();
        Machine cy = new Machine("Cy").start(Meeting.watch(ana.code()));
        ana.tap(Keys.R);
        playUntil(() -> ana.showsResult() && bo.showsResult() && cy.showsResult());

        assertThat(bo.visit().result().rollbacks()).isPositive();
        assertThat(List.of(ana, bo, cy)).allSatisfy(machine -> {
            assertThat(machine.screen().message()).startsWith("Ana (P1) wins.");
            assertThat(machine.latestReplay().isOver()).isTrue();
            assertThat(machine.latestReplay().outcomeHash())
                    .isEqualTo(ana.visit().result().outcomeHash());
        });

        assertThat(Stream.of(ana, bo, cy)
                        .map(machine -> TextFiles.stem(
                                        machine.shell.replays.list().get(0))
                                .replaceFirst(".*Z_", "")))
                .containsExactly("asha-vs-straw_as-p1", "asha-vs-straw_as-p2", "asha-vs-straw_watched");

        ana.press("Rematch");
        play(30);
        assertThat(bo.screen().message()).endsWith("Ana is ready for a rematch.");
        bo.press("Change fighter");
        bo.on("Fighter", Keys.LEFT);
        bo.on("Scheme", Keys.RIGHT);
        bo.press("Ready");
        playUntil(() -> ana.isFighting() && cy.isFighting());

        assertThat(cy.match().bodies())
                .extracting(body -> body.fighter().name())
                .containsExactly("Asha", "Ren");
        assertThat(cy.match().players())
                .extracting(Player::scheme)
                .containsExactly(ControlScheme.CLASSIC, ControlScheme.MODERN);
    }

    @Test
    void fourPlayersFightInTheHostsModeAndPlayOnWhenOneLeaves() {
        ana = new Machine("Ana").start(Meeting.host().mode("teams"));
        Machine[] all = Stream.concat(
                        Stream.of(ana),
                        Stream.of("Bo", "Cy", "Di").map(name -> new Machine(name).start(Meeting.join(ana.code()))))
                .toArray(Machine[]::new);
        fight(all);
        all[3].tap(Keys.ESCAPE);
        all[3].press("Leave and forfeit");
        all[2].hold(Keys.S);
        play(60);

        assertThat(ana.match().players()).extracting(Player::team).containsExactly(0, 0, 1, 1);
        assertThat(held(ana, all[2].visit().bout().localSlot())).isEqualTo(Directions.DOWN);
        assertThat(ana.screen().message()).isEqualTo("Di has left.");
    }

    @Test
    void aKnockOutThatWasOnlyGuessedIsNeverAnnounced() {
        roundTrip(220);
        start("straw");
        closeIn();
        MatchView view = ana.visit().bout().view();

        bo.hold(Keys.D);
        ana.tap(Keys.R);
        boolean guessed = false;
        for (int i = 0; i < 40; i++) {
            play(1);
            guessed |= ana.match().rounds().phase() == Rounds.Phase.FREEZE;
            assertThat(view.banner().text()).isEmpty();
        }

        assertThat(guessed).as("the guess was a KO").isTrue();
        assertThat(ana.match().bodies().get(1).health()).isOne();
    }

    @Test
    void aChosenSideMirrorsThePictureAndTheStickButNotTheMatch() {
        ana = new Machine("Ana").start(Meeting.host().side(Meeting.Side.LEFT));
        bo = new Machine("Bo").start(Meeting.join(ana.code()).side(Meeting.Side.LEFT));
        fight(ana, bo);

        ana.hold(Keys.D);
        bo.hold(Keys.D);
        play(10);

        assertThat(List.of(held(ana, 0), held(ana, 1))).containsExactly(Directions.RIGHT, Directions.LEFT);
        assertThat(List.of(ana, bo)).allSatisfy(machine -> {
            OnlineBout bout = machine.visit().bout();
            var place = new Vector3f(bout.match.bodies().get(bout.localSlot()).x() / (float) Fixed.of(1), 0, 0);
            assertThat(bout.view().camera().viewProjection(1.78f).transformProject(place).x)
                    .isNegative();
        });
    }

    @Test
    void theMenuChangesTheDelayAndNeitherPausesNorMovesTheFighter() {
        roundTrip(150);
        start("bram");
        int tick = ana.match().tick();

        ana.tap(Keys.ESCAPE);
        ana.shell.pause();
        ana.on("Delay", Keys.RIGHT);
        ana.hold(Keys.D);
        bo.hold(Keys.S);
        play(30);

        assertThat(ana.match().tick()).isGreaterThan(tick + 25);
        assertThat(held(ana, 0)).isZero();
        assertThat(ana.screen().gauge.words()).matches("Ping 1[3-8]\\d ms  ·  Delay 4  ·  Rollback [1-5]");
    }

    @Test
    void anInterruptionIsToldAndATapMadeDuringItIsKept() {
        start("bram");
        bo.node.setOffline(true);
        play(120);
        assertThat(ana.screen().message()).startsWith("The connection to Bo is interrupted.");

        ana.tap(Keys.R);
        play(120);
        bo.node.setOffline(false);

        playUntil(() -> bo.match().bodies().get(0).status() == Status.MOVE);
        assertThat(ana.screen().message()).isEqualTo("The connection to Bo is back.");
    }

    @Test
    void aPlayerWhoIsConnectedButSendsNoInputsIsToldOf() {
        start("bram");

        for (int i = 0; i < 120; i++) {
            network.advance(TickClock.TICK_NANOS);
            ana.shell.advance();
            bo.visit().room.poll();
        }

        assertThat(ana.screen().message()).startsWith("Another player's game has stalled.");
    }

    @Test
    void aLostConnectionEndsTheMatchWithNoWinnerAndAWholeReplay() {
        start("bram");
        bo.node.setOffline(true);

        playUntil(ana::showsResult);

        assertThat(ana.screen().message()).isEqualTo("The connection to Bo is lost, so the match is abandoned.");
        assertThat(ana.latestReplay().tick())
                .isEqualTo(ana.visit().bout().session.confirmedTicks())
                .isLessThan(ana.match().tick());
    }

    @Test
    void leavingForfeitsAndTheHostGoesBackToItsRoom() {
        start("bram");
        bo.tap(Keys.ESCAPE);
        bo.press("Leave and forfeit");

        playUntil(ana::showsResult);

        assertThat(ana.screen().message()).isEqualTo("Bo has left, and forfeits the match.");
        assertThat(bo.latestReplay().fingerprint()).isEqualTo(ana.latestReplay().fingerprint());
        ana.press("Back to the room");
        fight(ana, bo.start(Meeting.join(ana.code())));
    }

    @Test
    void spectatorsAreHeldBehind() {
        ana = new Machine("Ana").start(Meeting.host().spectatorDelaySeconds(5));
        Machine cy = new Machine("Cy").start(Meeting.watch(ana.code()));
        fight(ana, new Machine("Bo").start(Meeting.join(ana.code())));

        play(600);

        assertThat(ana.match().tick() - cy.match().tick()).isBetween(300, 340);
    }

    @Test
    void aDesyncIsToldAndBothFilesBlameTheSameSide() {
        start("bram");
        String field = spoil(bo.match());

        playUntil(() -> ana.showsResult() && bo.showsResult());

        assertThat(ana.screen().message()).contains("came apart", field, "777 for Bo");
        assertThat(Stream.of(ana, bo).map(machine -> {
                    Desync desync =
                            Desync.read(machine.visit().result().desyncFile().orElseThrow());
                    Match again = Library.bundled().match(desync.attachment());
                    return desync.reproduce(GameAdapter.of(again, again::isOver));
                }))
                .containsExactly(Desync.Verdict.OURS, Desync.Verdict.THEIRS);
        assertThat(bo.latestReplay().bodies()).noneMatch(body -> body.health() == 777);
    }
}
