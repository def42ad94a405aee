package dev.kumite.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kumite.core.problem.ProblemException;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class NetSettingsTest {
    private final NetSettings settings = new NetSettings("duel", 1);

    @Test
    void fullContentCanBeReplacedAndNotAddedTo() {
        IntStream.range(0, 1024).forEach(part -> settings.content("part " + part, part));

        assertThat(settings.content("part 7", -1).content).hasSize(1024).containsEntry("part 7", -1L);
        assertThatThrownBy(() -> settings.content("another", 0)).hasMessageEndingWith("1024, not 1025");
    }

    @Test
    void theTimeOutsAreThoseThatWereSet() {
        NetSettings copy =
                settings.timeouts(Duration.ofMillis(300), Duration.ofSeconds(2)).copy();

        assertThat(copy.interruptedAfterNanos).isEqualTo(300_000_000);
        assertThat(copy.droppedAfterNanos).isEqualTo(2_000_000_000);
    }

    @Test
    void anEndlessTimeOutIsRefusedInWords() {
        Duration forever = ChronoUnit.FOREVER.getDuration();

        assertThatThrownBy(() -> settings.timeouts(Duration.ofSeconds(1), forever))
                .isInstanceOf(ProblemException.class);
        assertThatThrownBy(() -> settings.timeouts(forever, forever)).isInstanceOf(ProblemException.class);
    }
}
