package dev.kumite.core.problem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ProblemsTest {
    @Test
    void problemsComeOnceEachInReadingOrder() {
        var problems = new Problems();
        problems.add(new Location("a.yaml", 41, 12), "second");
        problems.add(new Location("a.yaml", 41, 12), "second");
        Optional<String> result = problems.attempt(new Location("a.yaml", 9, 0), () -> {
            throw new ProblemException("first");
        });

        assertThat(result).isEmpty();
        assertThatThrownBy(problems::throwIfAny).hasMessage("a.yaml:9: first\na.yaml:41:12: second");
    }

    @Test
    void anUnknownNameGetsTheNearestOrTheChoices() {
        List<String> moves = List.of("jab", "sweep");

        assertThat(Wording.unknown("move", "jabb", moves)).isEqualTo("unknown move \"jabb\"; did you mean \"jab\"?");
        assertThat(Wording.unknown("move", "SWEPE", moves)).endsWith("did you mean \"sweep\"?");
        assertThat(Wording.unknown("move", "fireball", moves)).endsWith("choose from jab, sweep");
    }

    @Test
    void aUsersTextCannotSteerATerminal() {
        assertThat(Wording.quote("a\u001b[2J\nb")).isEqualTo("\"a?[2J?b\"");
        assertThat(Wording.quote("x".repeat(500))).hasSizeLessThan(70);
    }

    @Test
    void aLongTextIsNotCutInsideACharacter() {
        String fist = Character.toString(0x1F44A);

        assertThat(Wording.quote("x" + fist.repeat(40))).isEqualTo("\"x" + fist.repeat(29) + "...\"");
    }

    @Test
    void neitherAFilesNameNorUnicodeCanForgeOrReorderALine() {
        assertThat(new Problem(new Location("a\nb.yaml", 1, 0), "wrong")).hasToString("a?b.yaml:1: wrong");
        assertThat(Wording.plain("a\u2028b\u2029c\u202Ed\u2066e")).isEqualTo("a?b?c?d?e");
    }
}
