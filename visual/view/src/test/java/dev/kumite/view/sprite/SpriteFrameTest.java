package dev.kumite.view.sprite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.joml.Matrix3x2f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpriteFrameTest {
    @Test
    void aFrameKeepsItsPlaceWhenTheMatrixThatItWasGivenChanges() {
        var place = new Matrix3x2f().translate(3, 4);
        var frame = new SpriteFrame(null, 1, place, Blend.SOLID);

        place.identity();

        assertThat(frame.place()).isEqualTo(new Matrix3x2f().translate(3, 4));
    }

    @Test
    void blendsThatMixAlikeAreEqual() {
        assertThat(new Blend(1, 0, false))
                .isEqualTo(Blend.SOLID)
                .hasSameHashCodeAs(Blend.SOLID)
                .isNotIn(new Blend(0.5f, 0, false), new Blend(1, 1, false), new Blend(1, 0, true));
    }

    @ParameterizedTest
    @ValueSource(floats = {-0.1f, 1.1f, Float.NaN})
    void aBlendsSharesAreFromZeroToOne(float share) {
        assertThatIllegalArgumentException().isThrownBy(() -> new Blend(share, 0, false));
        assertThatIllegalArgumentException().isThrownBy(() -> new Blend(0, share, false));
    }
}
