package dev.kumite.game.internal;

import dev.kumite.core.Simulation;
import dev.kumite.fight.Move;
import dev.kumite.gdx.internal.hud.Canvas;
import dev.kumite.gdx.internal.hud.Canvas.Anchor;
import dev.kumite.lab.train.Training;
import dev.kumite.lab.train.TrainingOptions;
import dev.kumite.lab.train.TrainingOptions.Occasion;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.Stream;

/** Every setting and action of training, on a few pages that keys, a gamepad or a pointer can work. */
final class TrainingMenu {
    private static final float WIDTH = 540;
    private static final float TAB_WIDTH = 128;
    private static final float TABS_TOP = 44;
    private static final float TAB_HEIGHT = 38;

    /** The pages. */
    enum Tab {
        SESSION,
        DUMMY,
        RECORDING,
        RESET,
        DISPLAY,
        MATCH
    }

    private static final List<Tab> TABS = List.of(Tab.values());
    private static final List<String> TAB_NAMES =
            TABS.stream().map(Settings::nameOf).toList();

    final Menu menu = new Menu();
    private final Shell shell;
    private final TrainingScreen screen;
    private final TrainingSettings settings;
    private final TrainingOptions options;
    private final Map<String, String> help = new HashMap<>();
    private Tab tab = Tab.SESSION;
    private int saveSlot;
    private float tabsLeft;

    TrainingMenu(Shell shell, TrainingScreen screen, TrainingSettings settings) {
        this.shell = shell;
        this.screen = screen;
        this.settings = settings;
        options = settings.options;
    }

    void turn(int by) {
        tab = Picker.neighbour(TABS, tab, by);
        menu.selectFirst();
    }

    void pointer(float x, float y) {
        int place = (int) Math.floor((x - tabsLeft) / TAB_WIDTH);
        if (y >= TABS_TOP && y <= TABS_TOP + TAB_HEIGHT && place >= 0 && place < TABS.size()) {
            turn(place - TABS.indexOf(tab));
        } else {
            menu.pointer(x, y);
        }
    }

    void list() {
        menu.clear();
        choice("Page", Settings.nameOf(tab), this::turn, "Tab, or a shoulder button, turns the page from any row.");
        switch (tab) {
            case SESSION -> listSession();
            case DUMMY -> listDummy();
            case RECORDING -> listRecording();
            case RESET -> listReset();
            case DISPLAY -> listDisplay();
            case MATCH -> listMatch();
        }
    }

    private void listSession() {
        TrainingDeck deck = screen.deck();
        TrialBook trials = screen.trials();
        leaving("Resume", () -> {}, "");
        if (!trials.isEmpty()) {
            choice("Trial", trials.isOpen() ? trials.place() : "Off", trials::turn, "Land its moves in one combo.");
            if (trials.isOpen()) {
                leaving("Demonstration", trials::demonstrate, "Plays the combo for you to watch.");
            }
            action(trials.isOpen() ? "Leave the trials" : "Back to the trials", trials::toggle, "");
        }
        flag("Paused", deck.isPaused(), deck::setPaused, "While paused, a click of the left stick plays one tick.");
        leaving("Rewind a second", () -> deck.rewind(Simulation.TICKS_PER_SECOND), "Up to ten seconds back.");
        choice(
                "Save slot",
                (saveSlot + 1) + (deck.training.isSaved(saveSlot) ? "" : " (empty)"),
                by -> saveSlot = Math.floorMod(saveSlot + by, Training.SAVE_SLOTS),
                "A slot keeps the whole moment, with the dummy and the frame meter, until you leave.");
        leaving("Save", () -> deck.save(saveSlot), "");
        leaving("Load", () -> deck.load(saveSlot), "");
        action("Main menu", () -> shell.show(new TitleScreen(shell)), "");
    }

    private void listDummy() {
        constant("Stance", options.stance(), options::setStance, "What it does when left alone.");
        constant(
                "Guard",
                options.guard(),
                options::setGuard,
                "It blocks at the right height. After first hit shows whether a combo is true.");
        constant("Throw break", options.throwBreak(), options::setThrowBreak, "");
        reversal("On wake-up", Occasion.WAKE_UP);
        reversal("After block", Occasion.AFTER_BLOCK);
        reversal("After hit", Occasion.AFTER_HIT);
    }

    private void reversal(String label, Occasion occasion) {
        List<Move> moves =
                screen.match().players().get(Training.DUMMY).body().fighter().moves();
        List<String> names = Stream.concat(
                        Stream.of(""),
                        moves.stream()
                                .filter(move -> move.command().isPresent())
                                .map(Move::name))
                .toList();
        String chosen = names.contains(options.reversal(occasion)) ? options.reversal(occasion) : "";
        choice(
                label,
                chosen.isEmpty() ? "Nothing" : chosen,
                by -> options.setReversal(occasion, Picker.neighbour(names, chosen, by)),
                "A reversal, entered on a controller to come out on the first tick that it can.");
    }

    private void listRecording() {
        TrainingDeck deck = screen.deck();
        int slot = deck.recordingSlot();
        int ticks = deck.training.recordings().ticks(slot);
        String content = ticks > 0
                ? String.format(Locale.ROOT, "%.1f s", ticks / (float) Simulation.TICKS_PER_SECOND)
                : options.recording(slot).isEmpty() ? "empty" : "another mode's";
        choice("Recording", (slot + 1) + " (" + content + ")", deck::stepRecordingSlot, "");
        leaving("Record", deck::toggleRecording, "You control the dummy until you open this menu or press F7.");
        action("Erase", () -> options.setRecording(slot, ""), "");
        constant(
                "Playback",
                options.playback(),
                options::setPlayback,
                "The dummy plays all its recordings, from whichever side it is on.");
    }

    private void listReset() {
        leaving("Reset now", screen.deck().training::reset, "So does Backspace, or a click of the left stick.");
        constant(
                "Place",
                options.place(),
                options::setPlace,
                "Or hold left, right or down as you reset. The dummy has its back to the wall.");
        flag("Swap sides", options.swapped(), options::setSwapped, "Or hold up as you reset.");
        flag("Refill health", options.refillsHealth(), options::setRefillsHealth, "A moment after each combo.");
        flag("Refill meter", options.refillsMeter(), options::setRefillsMeter, "Between combos, never in one.");
    }

    private void listDisplay() {
        flag("Boxes", settings.showsBoxes, on -> settings.showsBoxes = on, "Hit in red, hurt in green, push in white.");
        flag("Frame meter", settings.showsMeter, on -> settings.showsMeter = on, "A white cap marks invulnerability.");
        flag(
                "Inputs",
                settings.showsInputs,
                on -> settings.showsInputs = on,
                "With why the last missed command failed.");
        flag("Numbers", settings.showsNumbers, on -> settings.showsNumbers = on, "Scaling is that of the next hit.");
        for (TrainingPanel panel : TrainingPanel.values()) {
            leaving(panel.title(), () -> screen.open(panel), "Opens this panel. Training waits meanwhile.");
        }
    }

    private void listMatch() {
        Lineup lineup = shell.lineup;
        String warning = "A change starts afresh, without save slots or trials.";
        for (int slot = 0; slot < 2; slot++) {
            Picker picker = lineup.fighter(slot, 0);
            String name =
                    screen.match().players().get(slot).bodies().get(0).fighter().name();
            choice(slot == Training.PLAYER ? "Fighter" : "Dummy", name, by -> restart(picker::step, by), warning);
        }
        choice("Stage", screen.match().stage().name(), by -> restart(lineup.stage::step, by), warning);
        choice("Mode", screen.match().rules().name(), by -> restart(lineup::stepMode, by), warning);
        choice(
                "Scheme",
                Settings.nameOf(screen.match().players().get(Training.PLAYER).scheme()),
                by -> restart(this::stepScheme, by),
                warning);
        action(
                "Controls",
                () -> shell.show(
                        new ControlsScreen(shell, screen.match().rules().buttons(), screen)),
                "");
        action("Settings", () -> shell.show(new SettingsMenu(shell, screen)), "");
    }

    private void stepScheme(int by) {
        shell.settings.stepScheme(Training.PLAYER, by);
        shell.saveSettings();
    }

    private void restart(IntConsumer step, int by) {
        step.accept(by);
        screen.restart();
    }

    private <T extends Enum<T>> void constant(String label, T value, Consumer<T> set, String words) {
        List<T> all = List.of(value.getDeclaringClass().getEnumConstants());
        choice(label, Settings.nameOf(value), by -> set.accept(Picker.neighbour(all, value, by)), words);
    }

    private void flag(String label, boolean on, Consumer<Boolean> set, String words) {
        choice(label, on ? "On" : "Off", by -> set.accept(!on), words);
    }

    private void choice(String label, String value, IntConsumer step, String words) {
        menu.choice(label, value, step);
        help.put(label, words);
    }

    private void action(String label, Runnable action, String words) {
        menu.action(label, action);
        help.put(label, words);
    }

    /** Adds an action that also closes the menu. */
    private void leaving(String label, Runnable action, String words) {
        action(
                label,
                () -> {
                    action.run();
                    screen.closeMenu();
                },
                words);
    }

    /** Draws the title, the tabs and the rows, and under them what the selected row does, or else some trouble. */
    void draw(Canvas canvas, float left, float bottom, String trouble) {
        canvas.pen(Menu.GOLD).title("TRAINING", left + 14, TABS_TOP + 18, 56, Anchor.LEFT, 300);
        tabsLeft = left + 350;
        for (int i = 0; i < TABS.size(); i++) {
            float x = tabsLeft + i * TAB_WIDTH;
            boolean open = TABS.get(i) == tab;
            canvas.pen(open ? 0x4a3f78 : Menu.PANEL).slant(x + 10, TABS_TOP, TAB_WIDTH - 6, TAB_HEIGHT, -10);
            canvas.pen(open ? Menu.GOLD : Menu.QUIET).fill(x, TABS_TOP + TAB_HEIGHT, TAB_WIDTH - 6, open ? 3 : 0);
            canvas.text(TAB_NAMES.get(i), x + TAB_WIDTH / 2 + 2, TABS_TOP + 19, 22, Anchor.CENTRE, TAB_WIDTH - 24);
        }
        menu.draw(canvas, left, 112, WIDTH, Math.min(menu.height(), bottom - 112 - 84));
        canvas.pen(trouble.isEmpty() ? Menu.QUIET : Menu.WARNING)
                .paragraph(
                        trouble.isEmpty() ? help.getOrDefault(menu.selection(), "") : trouble,
                        left + 20,
                        bottom - 58,
                        20,
                        trouble.isEmpty() ? WIDTH - 20 : 2 * WIDTH);
    }
}
