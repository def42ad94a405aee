package dev.kumite.gdx.draw;

import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import org.junit.jupiter.api.Test;

/** What it draws is tested in a real window, by the first game's test. */
class MatchRendererTest {
    @Test
    void withoutOpenGl3ItNamesTheSettingThatIsMissing() {
        assertThatIllegalStateException()
                .isThrownBy(() -> new MatchRenderer(null))
                .withMessageContaining("setOpenGLEmulation(GLEmulation.GL30, 3, 2)");
    }
}
