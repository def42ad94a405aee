package dev.kumite.game.internal;

import com.badlogic.gdx.Input.Keys;
import dev.kumite.fight.part.Arena;
import dev.kumite.gdx.device.Actions;
import dev.kumite.gdx.device.Bindings;
import dev.kumite.gdx.device.Controls;
import dev.kumite.gdx.device.PadControl;
import dev.kumite.gdx.internal.hud.Canvas;
import dev.kumite.gdx.internal.hud.Canvas.Anchor;
import dev.kumite.input.Buttons;
import dev.kumite.view.internal.colour.Colours;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rebinds keys and gamepad controls. Each change is saved at once. */
final class ControlsScreen implements Screen {
    private static final float WIDTH = 620;
    private static final int DEAD_ZONE_STEP = 5;
    private static final String HELP =
            "Pick an action, then press its key or gamepad control. Give several actions one key to press them together.";

    private final Shell shell;
    private final Settings settings;
    private final Buttons buttons;
    private final Screen back;
    private final Menu menu = new Menu();
    private int slot;
    private boolean adding;
    private @Nullable String awaited;
    private String note = HELP;

    ControlsScreen(Shell shell, Buttons buttons, Screen back) {
        this.buttons = buttons;
        this.shell = shell;
        this.back = back;
        settings = shell.settings;
    }

    @Override
    public void enter() {
        Controls controls = controls();
        menu.clear();
        menu.choice(
                "Player",
                Colours.ofPlayer(slot),
                Lineup.id(slot),
                by -> slot = Math.floorMod(slot + by, Arena.MAX_PLAYERS));
        menu.choice("A new control", adding ? "is added" : "replaces the old", by -> adding = !adding);
        for (String action : Actions.of(buttons)) {
            String bound = ControlsCard.describe(controls.keys(), action, SettingsText::keyName) + "   ·   pad "
                    + ControlsCard.describe(controls.pad(), action, ControlsCard::padName);
            menu.action(action, action.equals(awaited) ? "Press it, or Esc to cancel" : bound, () -> awaited = action);
        }
        menu.choice("Stick dead zone", controls.deadZonePercent() + "%", this::stepDeadZone);
        menu.choice("Touch pad", settings.touchPad ? "On" : "Off", by -> {
            settings.touchPad = !settings.touchPad;
            shell.saveSettings();
        });
        menu.action("Reset this player", this::reset);
        menu.action("Back", () -> shell.show(back));
    }

    private Controls controls() {
        return settings.controls[slot].fittedTo(buttons);
    }

    private void stepDeadZone(int by) {
        int percent = settings.controls[slot].deadZonePercent() + by * DEAD_ZONE_STEP;
        keep(settings.controls[slot].withDeadZone(
                Math.max(Controls.MIN_DEAD_ZONE, Math.min(Controls.MAX_DEAD_ZONE, percent))));
    }

    private void reset() {
        Controls standard = Controls.standard(slot);
        standard.keys().byAction().values().forEach(keys -> keys.forEach(this::claim));
        keep(standard);
    }

    private void claim(int key) {
        int loser = settings.claim(slot, key);
        if (loser >= 0) {
            note = SettingsText.keyName(key) + " was taken from " + Lineup.id(loser) + ".";
        }
    }

    private <C> Bindings<C> bind(Bindings<C> bindings, String action, C control) {
        return adding ? bindings.plus(action, control) : bindings.with(action, List.of(control));
    }

    private void keep(Controls changed) {
        settings.controls[slot] = changed;
        shell.saveSettings();
        awaited = null;
        enter();
    }

    @Override
    public void key(int code) {
        if (awaited == null || code == Keys.ESCAPE) {
            gesture(Gesture.of(code));
        } else if (code != MatchPicture.BOXES_KEY) {
            Controls changed = controls().withKeys(bind(controls().keys(), awaited, code));
            claim(code);
            keep(changed);
        }
    }

    @Override
    public void pad(PadControl control) {
        if (awaited == null || control == PadControl.START) {
            gesture(Gesture.of(control));
        } else {
            keep(controls().withPad(bind(controls().pad(), awaited, control)));
        }
    }

    @Override
    public void gesture(Gesture gesture) {
        note = HELP;
        if (awaited != null) {
            awaited = null;
        } else if (gesture.leaves()) {
            shell.show(back);
        } else {
            menu.gesture(gesture);
        }
        enter();
    }

    @Override
    public void pointer(float x, float y) {
        awaited = null;
        menu.pointer(x, y);
        enter();
    }

    @Override
    public void draw(Display display) {
        Canvas canvas = display.overlay();
        float left = (canvas.width() - WIDTH) / 2 - 170;
        Backdrop.draw(canvas, Backdrop.USUAL);
        canvas.pen(Menu.GOLD).title("CONTROLS", left + 16, 48, 52, Anchor.LEFT, WIDTH);
        menu.draw(canvas, left, 96, WIDTH, canvas.height() - 124);
        canvas.pen(Menu.QUIET).paragraph(note, left + WIDTH + 50, 112, 21, 310);
        canvas.pen(Menu.WARNING).paragraph(shell.settingsFile.trouble(), left + WIDTH + 50, 260, 19, 310);
        canvas.end();
    }
}
