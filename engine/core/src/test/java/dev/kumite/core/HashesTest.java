package dev.kumite.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class HashesTest {
    @Test
    void fnv1aGivesItsPublishedValues() {
        assertThat(Hashes.hex(Hashes.fnv1a(new byte[0]))).isEqualTo("cbf29ce484222325");
        assertThat(Hashes.hex(Hashes.fnv1a("foobar".getBytes(StandardCharsets.UTF_8))))
                .isEqualTo("85944171f73967e8");
    }

    @Test
    void randomNumbersAreSplitMix64() {
        Scope scope = Scope.root();
        var stream = new RandomStream(scope);
        scope.allocate();
        stream.seed(42);
        var reference = new SplittableRandom(42);

        assertThat(List.of(stream.nextLong(), stream.nextLong()))
                .containsExactly(reference.nextLong(), reference.nextLong());
    }

    @Test
    void orderAndBoundariesMatter() {
        assertThat(Hashes.add(Hashes.add(Hashes.START, 1), 2)).isNotEqualTo(Hashes.add(Hashes.add(Hashes.START, 2), 1));
        assertThat(Hashes.add(Hashes.add(Hashes.START, "ab"), "c"))
                .isNotEqualTo(Hashes.add(Hashes.add(Hashes.START, "a"), "bc"));
    }
}
