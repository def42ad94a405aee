package dev.kumite.game.internal;

import com.badlogic.gdx.Input.Keys;
import dev.kumite.gdx.device.Bindings;
import dev.kumite.gdx.device.PadControl;
import dev.kumite.gdx.internal.hud.Canvas;
import dev.kumite.gdx.internal.hud.Canvas.Anchor;
import dev.kumite.input.Directions;
import dev.kumite.lab.train.Training;
import dev.kumite.lab.train.TrainingOptions;
import dev.kumite.lab.train.TrainingOptions.Place;
import dev.kumite.view.internal.colour.Colours;
import java.util.ArrayList;
import java.util.List;

/** The shortcuts of training, and the legend that lists them. A key that the player fights with is no shortcut. */
final class TrainingKeys {
    static final float LEGEND_HEIGHT = 30;

    /** A held step or rewind key starts to repeat after this many ticks. */
    private static final int REPEATS_AFTER = 18;

    private record Entry(String key, String action) {
        float keyWidth() {
            return 14 + 8f * key.length();
        }

        float width() {
            return keyWidth() + 20 + 7.4f * action.length();
        }
    }

    private final Shell shell;
    private final TrainingScreen screen;
    private final TrainingSettings settings;
    private final List<Entry> legend = new ArrayList<>();
    private boolean legendIsForTrials;
    private int heldKey;
    private int heldTicks;

    TrainingKeys(Shell shell, TrainingScreen screen, TrainingSettings settings) {
        this.shell = shell;
        this.screen = screen;
        this.settings = settings;
    }

    boolean isForFighting(int key) {
        return binds(shell.settings.controls[Training.PLAYER].keys(), key);
    }

    boolean isForFighting(PadControl control) {
        return binds(shell.settings.controls[Training.PLAYER].pad(), control);
    }

    private static <C> boolean binds(Bindings<C> bindings, C control) {
        return bindings.byAction().values().stream().anyMatch(controls -> controls.contains(control));
    }

    void key(int code) {
        heldKey = code;
        heldTicks = 0;
        TrainingDeck deck = screen.deck();
        switch (code) {
            case MatchPicture.BOXES_KEY -> settings.showsBoxes = !settings.showsBoxes;
            case Keys.SPACE -> deck.setPaused(!deck.isPaused());
            case Keys.PERIOD -> screen.stepOnce();
            case Keys.COMMA -> deck.rewind(1);
            case Keys.BACKSPACE -> reset();
            case Keys.NUM_1, Keys.NUM_2, Keys.NUM_3, Keys.NUM_4 -> slot(code - Keys.NUM_1);
            case Keys.F7 -> deck.toggleRecording();
            case Keys.F8 -> deck.togglePlayback();
            case Keys.PAGE_UP -> screen.trials().turn(-1);
            case Keys.PAGE_DOWN -> screen.trials().turn(1);
            case Keys.ENTER, Keys.NUMPAD_ENTER -> screen.trials().demonstrate();
            default -> {}
        }
    }

    /** Repeats a step or a rewind whose key is still down. */
    void tick() {
        heldKey = heldKey != 0 && shell.devices.holds(heldKey) ? heldKey : 0;
        heldTicks = Math.min(heldTicks + 1, REPEATS_AFTER);
        if (heldTicks == REPEATS_AFTER && heldKey == Keys.COMMA) {
            screen.deck().rewind(1);
        } else if (heldTicks == REPEATS_AFTER && heldKey == Keys.PERIOD) {
            screen.stepOnce();
        }
    }

    private void slot(int slot) {
        if (shell.devices.holds(Keys.SHIFT_LEFT) || shell.devices.holds(Keys.SHIFT_RIGHT)) {
            screen.deck().save(slot);
        } else {
            screen.deck().load(slot);
        }
    }

    /** Resets. A direction that is held picks the place, and up swaps the sides. */
    void reset() {
        TrainingOptions options = settings.options;
        long held = screen.trials().isOpen() ? 0 : screen.held();
        if ((held & (Directions.LEFT | Directions.RIGHT)) != 0) {
            options.setPlace((held & Directions.LEFT) != 0 ? Place.LEFT_CORNER : Place.RIGHT_CORNER);
        } else if ((held & Directions.DOWN) != 0) {
            options.setPlace(Place.CENTRE);
        }
        options.setSwapped(options.swapped() ^ (held & Directions.UP) != 0);
        screen.deck().training.reset();
    }

    private void listLegend() {
        legendIsForTrials = screen.trials().isOpen();
        legend.clear();
        legend.add(new Entry("Esc", "Menu"));
        legend.add(new Entry("Bksp", "Reset"));
        legend.add(new Entry("Space", "Pause"));
        legend.add(new Entry("<", "Rewind"));
        legend.add(new Entry(">", "Step"));
        if (legendIsForTrials) {
            legend.add(new Entry("Enter", "Demonstration"));
            legend.add(new Entry("PgUp PgDn", "Trial"));
        } else {
            legend.add(new Entry("Shift 1-4", "Save"));
            legend.add(new Entry("1-4", "Load"));
            legend.add(new Entry("F7", "Record"));
            legend.add(new Entry("F8", "Play"));
        }
        legend.add(new Entry("F1", "Boxes"));
        for (TrainingPanel panel : TrainingPanel.values()) {
            legend.add(new Entry(SettingsText.keyName(panel.toggleKey()), panel.title()));
        }
    }

    void drawLegend(Canvas canvas) {
        if (legend.isEmpty() || legendIsForTrials != screen.trials().isOpen()) {
            listLegend();
        }
        float total = 0;
        for (int i = 0; i < legend.size(); i++) {
            total += legend.get(i).width();
        }
        float fit = Math.min(1, (canvas.width() - 16) / total);
        float x = (canvas.width() - total * fit) / 2 + 6;
        float y = canvas.height() - LEGEND_HEIGHT / 2;
        canvas.pen(Colours.INK).fill(0, y - LEGEND_HEIGHT / 2, canvas.width(), LEGEND_HEIGHT);
        for (int i = 0; i < legend.size(); i++) {
            Entry entry = legend.get(i);
            float keyWidth = entry.keyWidth() * fit;
            canvas.pen(0x3a3458).fill(x, y - 11, keyWidth, 22);
            canvas.pen(Colours.WHITE).text(entry.key(), x + keyWidth / 2, y, 17, Anchor.CENTRE, keyWidth - 4);
            canvas.pen(Menu.QUIET)
                    .text(entry.action(), x + keyWidth + 6, y, 18, Anchor.LEFT, entry.width() * fit - keyWidth - 12);
            x += entry.width() * fit;
        }
    }
}
