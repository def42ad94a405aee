package dev.kumite.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.kumite.content.Library;
import dev.kumite.fight.Entrant;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Match;
import dev.kumite.fight.Move;
import dev.kumite.fight.Rules;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class WorkloadTest {
    private static int strayedRounds(Recording recording, int ticks) {
        int strayed = 0;
        for (int tick = 0; tick < ticks; tick++) {
            recording.step();
            strayed += recording.hasStrayed() ? 1 : 0;
        }
        return strayed;
    }

    /** The least of a few tries, since the JVM itself allocates now and then as it compiles. */
    private static long bytesAllocatedBy(Runnable work) {
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int attempt = 0; attempt < 20 && least > 0; attempt++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            work.run();
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        return least;
    }

    @ParameterizedTest
    @EnumSource
    void playbackRepeatsTheBotsMatchesAndAllocatesNothing(Workload workload) {
        Recording recording = workload.record();

        assertThat(strayedRounds(recording, 2 * recording.ticks())).isZero();
        assertThat(bytesAllocatedBy(() -> strayedRounds(recording, recording.ticks())))
                .isZero();
    }

    @Test
    void aPlaybackThatStraysIsNoticed() {
        Recording recording = Workload.DUEL.record();
        recording.match.bodies().get(0).setHealth(1);
        recording.match.bodies().get(1).setHealth(1);

        assertThat(strayedRounds(recording, recording.ticks())).isOne();
    }

    @Test
    void rollbackStaysOnTheRecordingAndAllocatesNothing() {
        var rollback = new Rollback();
        Recording straight = Workload.DUEL.record();
        strayedRounds(straight, 8 * 1000);

        assertThat(LongStream.generate(rollback::rollback8).limit(1000).toArray())
                .endsWith(straight.match.state().checksum());
        assertThat(bytesAllocatedBy(() -> {
                    for (int tick = 0; tick < straight.ticks(); tick += 8) {
                        rollback.rollback8();
                    }
                }))
                .isZero();
    }

    @Test
    void aRecordingWithNoProjectilesIsRefused() {
        Library library = Library.bundled();
        Rules rules = library.defaultRules();
        Fighter grappler = library.fighter("oso", rules);
        Match match = Match.builder(rules, library.stageFor(rules))
                .add(Entrant.of("a", grappler))
                .add(Entrant.of("b", grappler))
                .build();

        assertThatThrownBy(() -> new Recording(match, 1)).hasMessageContaining("needs specials, hits and projectiles");
    }

    @Test
    void eachIsAsLargeAsItsNameSays() {
        Match duel = Workload.DUEL.match();
        for (int slot = 0; slot < 2; slot++) {
            assertThat(moves(Workload.SIXTY_COMMANDS.match(), slot).stream()
                            .flatMap(move -> move.command().stream())
                            .distinct())
                    .hasSize(60);
            assertThat(moves(Workload.TEN_TIMES_THE_MOVES.match(), slot))
                    .hasSize(10 * moves(duel, slot).size());
        }
        assertThat(Workload.TEN_TIMES_AS_LONG.match().rounds().winsNeeded())
                .isEqualTo(10 * duel.rounds().winsNeeded());
        assertThat(Workload.FOUR_PLAYERS.match().playerCount()).isEqualTo(4);
    }

    private static List<Move> moves(Match match, int slot) {
        return match.bodies().get(slot).fighter().moves();
    }
}
