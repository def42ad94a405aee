package dev.kumite.input;

import static dev.kumite.input.ControlScheme.CLASSIC;
import static dev.kumite.input.ControlScheme.DYNAMIC;
import static dev.kumite.input.ControlScheme.EASY_COMBO;
import static dev.kumite.input.ControlScheme.MODERN;
import static dev.kumite.input.Play.command;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ControlSchemeTest {
    @Test
    void emulatedCommandsDealLess() {
        assertThat(Stream.of(CLASSIC, MODERN, DYNAMIC, EASY_COMBO).map(ControlScheme::damageScale))
                .containsExactly(1000, 800, 800, 800);
    }

    @ParameterizedTest
    @CsvSource({
        "236LP, 2Special",
        "623P, 6Special",
        "j.214K, j.4Special",
        "[4]6P, 6Special",
        "[2]8K, 2Special",
        "360P, 5Special",
        "236PP, 2Special+Assist",
        "236236P, 2HP+Special"
    })
    void modernHasAShortcutForEachCommonMotion(String real, String shortcut) {
        assertThat(MODERN.shortcut(command(real).withBuffer(9), Buttons.SIX))
                .contains(command(shortcut).withBuffer(9));
        assertThat(MODERN.needs(command(real))).isFalse();
        assertThat(DYNAMIC.needs(command(real))).isFalse();
        assertThat(CLASSIC.needs(command(real))).isTrue();
        assertThat(CLASSIC.shortcut(command(real), Buttons.SIX)).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(ControlScheme.class)
    void everySchemeNeedsNormalsAndDashes(ControlScheme scheme) {
        assertThat(Play.commands("2LP LP+LK 66")).allMatch(scheme::needs);
    }

    @Test
    void withNoSpecialButtonOrAnOddMotionThereIsNoShortcut() {
        assertThat(MODERN.shortcut(Notation.parse("236P", Buttons.FOUR), Buttons.FOUR))
                .isEmpty();
        assertThat(MODERN.needs(command("1632143P"))).isTrue();
    }
}
