package dev.kumite.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MatchingTest {
    @Test
    void bothSearchesDoTheSameVariedWorkAndThePlayerGetsAbout() {
        var matching = new Matching();
        List<Integer> pruned = round(matching::search);

        assertThat(matching.database.frameCount()).isEqualTo(10_080);
        assertThat(pruned).isEqualTo(round(matching::searchByBruteForce));
        assertThat(pruned.stream().distinct()).hasSizeGreaterThan(400);
        assertThat(round(() -> {
                            matching.matchedPose();
                            return matching.player.frame() / 60;
                        })
                        .stream()
                        .distinct())
                .hasSizeGreaterThan(8);
    }

    private static List<Integer> round(IntSupplier work) {
        return IntStream.generate(work).limit(Matching.QUERIES).boxed().toList();
    }
}
