package dev.kumite.gdx.device;

import static dev.kumite.input.Directions.DOWN;
import static dev.kumite.input.Directions.LEFT;
import static dev.kumite.input.Directions.RIGHT;
import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.InputProcessor;
import dev.kumite.input.Buttons;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DevicesTest {
    private static final long LP = Buttons.SIX.mask("LP");
    private static final long LK = Buttons.SIX.mask("LK");
    private static final long HK = Buttons.SIX.mask("HK");

    private final List<String> heard = new ArrayList<>();
    private final Devices devices = new Devices(new Devices.Listener() {
        @Override
        public void pad(PadControl control) {
            heard.add(control.name());
        }

        @Override
        public void unplugged(int slot) {
            heard.add("unplugged " + slot);
        }
    });
    private final InputProcessor window = devices.processor();

    @BeforeEach
    void seatTwo() {
        devices.seat(Map.of(0, Controls.standard(0), 1, Controls.standard(1)), Buttons.SIX);
    }

    private long[] tick() {
        long[] inputs = new long[2];
        devices.sample(inputs);
        return inputs;
    }

    @Test
    void twoPeopleShareAKeyboard() {
        window.keyDown(Keys.D);
        window.keyDown(Keys.LEFT);
        window.keyDown(Keys.U);

        assertThat(tick()).containsExactly(RIGHT, LEFT | LP);
        assertThat(tick()).containsExactly(RIGHT, LEFT | LP);
    }

    @Test
    void aTapShorterThanATickCountsOnce() {
        window.keyDown(Keys.R);
        window.keyUp(Keys.R);

        assertThat(new long[] {tick()[0], tick()[0]}).containsExactly(LP, 0);
    }

    @Test
    void aReleaseShorterThanATickStillMakesASecondPress() {
        window.keyDown(Keys.R);
        tick();
        window.keyUp(Keys.R);
        window.keyDown(Keys.R);
        window.keyUp(Keys.R);

        assertThat(new long[] {tick()[0], tick()[0], tick()[0]}).containsExactly(0, LP, 0);
    }

    @Test
    void aMotionEnteredWithinOneSlowFrameIsSpreadOverItsTicks() {
        window.keyDown(Keys.S);
        window.keyDown(Keys.D);
        window.keyUp(Keys.S);
        window.keyDown(Keys.R);
        window.keyDown(Keys.F);

        devices.beginFrame(4);

        assertThat(new long[] {tick()[0], tick()[0], tick()[0], tick()[0]})
                .containsExactly(DOWN, DOWN | RIGHT, RIGHT | LP | LK, RIGHT | LP | LK);
    }

    @Test
    void oneKeyHoldsSeveralButtonsAndLettingItGoLeavesAnotherKeysButtonHeld() {
        window.keyDown(Keys.C);
        window.keyDown(Keys.R);
        assertThat(tick()[0]).isEqualTo(LP | LK);

        window.keyUp(Keys.C);
        assertThat(tick()[0]).isEqualTo(LP);
    }

    @Test
    void whatWasPressedInAMenuDoesNotReachTheMatch() {
        window.keyDown(Keys.H);
        tick();
        window.keyDown(Keys.S);
        window.keyUp(Keys.S);
        window.keyDown(Keys.R);
        window.keyDown(Keys.A);

        devices.resume();
        assertThat(tick()[0]).isEqualTo(LEFT | HK);

        window.keyUp(Keys.R);
        window.keyDown(Keys.R);
        assertThat(tick()[0]).isEqualTo(LEFT | HK | LP);
    }

    @Test
    void aRulesetsOwnButtonsBorrowTheKeysOfThoseItLacks() {
        Buttons own = Buttons.of(List.of("Slash", "LP"));
        devices.seat(Map.of(0, Controls.standard(0)), own);
        window.keyDown(Keys.T);

        assertThat(tick()[0]).isEqualTo(own.mask("Slash"));
    }

    @Test
    void aPadPluggedInMidMatchGoesToTheLastPersonAndIsOredWithTheirKeys() {
        var pad = new FakePad(devices);
        pad.button(FakePad.DPAD_DOWN, true);
        pad.axis(FakePad.RIGHT_TRIGGER, 1);
        pad.button(FakePad.X, true);
        pad.button(FakePad.X, false);
        window.keyDown(Keys.LEFT);

        assertThat(tick()).containsExactly(0, DOWN | LEFT | HK | LP);
        assertThat(heard).containsExactly("DOWN", "RT", "X");
    }

    @ParameterizedTest
    @CsvSource({
        "35, 0.34, 0, 0",
        "35, 0.36, 0, 2",
        "35, 0.26, 0.26, 6",
        "35, -1, 0.4, 1",
        "35, -1, 0.43, 5",
        "35, 0, -1, 8",
        "60, 0.59, 0, 0"
    })
    void theStickHasARoundDeadZoneAndEightEqualSlices(int deadZone, float x, float y, long bits) {
        devices.seat(Map.of(0, Controls.standard(0).withDeadZone(deadZone)), Buttons.SIX);

        new FakePad(devices).stick(x, y);

        assertThat(tick()[0]).isEqualTo(bits);
    }

    @Test
    void unpluggingReleasesAndIsReportedAndTheNextPadGoesToWhoeverLostOne() {
        var second = new FakePad(devices);
        var first = new FakePad(devices);
        first.stick(-1, 0);
        assertThat(tick()).containsExactly(LEFT, 0);

        first.unplug();
        second.unplug();
        assertThat(tick()).containsExactly(0, 0);
        assertThat(heard).endsWith("unplugged 0", "unplugged 1");

        new FakePad(devices).button(FakePad.A, true);
        assertThat(tick()).containsExactly(LK, 0);
    }

    @Test
    void unpluggingASparePadTroublesNobody() {
        devices.seat(Map.of(0, Controls.standard(0)), Buttons.SIX);
        var used = new FakePad(devices);

        new FakePad(devices).unplug();
        used.button(FakePad.A, true);

        assertThat(heard).containsExactly("A");
        assertThat(tick()[0]).isEqualTo(LK);
    }

    @Test
    void aSparePadReplacesALostOneInTheNextMatch() {
        devices.seat(Map.of(0, Controls.standard(0)), Buttons.SIX);
        var lost = new FakePad(devices);
        var spare = new FakePad(devices);
        lost.unplug();

        devices.seat(Map.of(0, Controls.standard(0)), Buttons.SIX);
        spare.button(FakePad.A, true);

        assertThat(tick()[0]).isEqualTo(LK);
    }

    @Test
    void pointersSlideOverTheTouchPadWhoseZonesMayHoldTwoBits() {
        TouchPad pad = TouchPad.standard(Buttons.SIX);
        devices.resize(2560, 1440);
        devices.useTouchPad(pad);

        window.touchDown(x(pad, DOWN), y(pad, DOWN), 0, 0);
        assertThat(tick()).containsExactly(DOWN, 0);
        window.touchDragged(x(pad, DOWN | RIGHT), y(pad, DOWN | RIGHT), 0);
        assertThat(tick()[0]).isEqualTo(DOWN | RIGHT);
        window.touchDown(x(pad, LP | LK), y(pad, LP | LK), 1, 0);
        window.touchUp(0, 0, 1, 0);
        assertThat(tick()[0]).isEqualTo(DOWN | RIGHT | LP | LK);
        window.touchDragged(1280, 100, 0);
        assertThat(tick()[0]).isZero();
    }

    private static TouchPad.Zone zone(TouchPad pad, long bits) {
        return pad.zones().stream()
                .filter(zone -> zone.bits() == bits)
                .findFirst()
                .orElseThrow();
    }

    private static int x(TouchPad pad, long bits) {
        return Math.round(2 * zone(pad, bits).left(1280));
    }

    private static int y(TouchPad pad, long bits) {
        return Math.round(1440 - 2 * zone(pad, bits).y());
    }

    @Test
    void controlsAreEqualWhenTheirBindingsAndDeadZonesAre() {
        Controls usual = Controls.standard(0);

        assertThat(usual)
                .isEqualTo(Controls.standard(0))
                .hasSameHashCodeAs(Controls.standard(0))
                .isNotIn(usual.withDeadZone(50), usual.withKeys(Bindings.none()), usual.withPad(Bindings.none()));
    }
}
