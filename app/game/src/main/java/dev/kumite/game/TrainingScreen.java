package dev.kumite.game;

import com.badlogic.gdx.Input.Keys;
import dev.kumite.core.problem.Problem;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.fight.Match;
import dev.kumite.fight.part.Arena;
import dev.kumite.gdx.device.Controls;
import dev.kumite.gdx.device.PadControl;
import dev.kumite.gdx.draw.Canvas;
import dev.kumite.lab.train.Training;
import dev.kumite.lab.train.Trial;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Training: the player against the dummy, with the instruments, the menu and any side panels. */
final class TrainingScreen implements Screen {
    private final Shell shell;
    private final TrainingSettings settings;
    private final TrainingMenu menu;
    private final TrainingKeys keys;
    private final List<TrainingPanel> panels;
    private final long[] inputs = new long[Arena.MAX_PLAYERS];
    private TrainingDeck deck;
    private TrialBook trials;
    private TrainingPicture picture;
    private @Nullable TrainingPanel panel;
    private List<Problem> problems = List.of();
    private boolean inMenu;
    private String refusal = "";
    private String savedText;

    /** Loads the line-up and the settings, and throws {@link ProblemException} if a fighter or a trial is broken. */
    TrainingScreen(Shell shell, List<Trial> combos) {
        this.shell = shell;
        settings = shell.trainingFile.load();
        savedText = TrainingText.print(settings);
        deck = newDeck(shell, settings);
        trials = new TrialBook(deck.training, combos);
        deck.follow();
        picture = new TrainingPicture(deck, settings);
        menu = new TrainingMenu(shell, this, settings);
        keys = new TrainingKeys(shell, this, settings);
        panels = List.of();
    }

    private static TrainingDeck newDeck(Shell shell, TrainingSettings settings) {
        Match match = TrainingMatch.load(shell, shell.seed());
        return new TrainingDeck(shell, new Training(match, settings.options), settings.options);
    }

    Match match() {
        return deck.training.match();
    }

    TrainingDeck deck() {
        return deck;
    }

    TrialBook trials() {
        return trials;
    }

    List<TrainingPanel> panels() {
        return panels;
    }

    /** Returns the menu's rows while it is open. */
    @Nullable
    Menu openMenu() {
        return inMenu ? menu.menu : null;
    }

    /** Goes on in a match with new definitions, as {@link Training#replace} does. */
    void replace(Match next, BiConsumer<Match, Match> carry) {
        deck.training.replace(next, carry);
        matchChanged();
    }

    /** Shows located problems over the fight, until it is given none. */
    void showProblems(List<Problem> found) {
        problems = List.copyOf(found);
        picture.showProblems(problems);
    }

    List<Problem> problems() {
        return problems;
    }

    /** Starts a new session with the line-up as it now stands. */
    void restart() {
        deck = newDeck(shell, settings);
        trials = new TrialBook(deck.training, List.of());
        problems = List.of();
        matchChanged();
        enter();
    }

    private void matchChanged() {
        deck.follow();
        picture = new TrainingPicture(deck, settings);
        picture.showProblems(problems);
        seat();
        if (panel != null) {
            panel.refresh();
        }
        menu.list();
    }

    private void seat() {
        Map<Integer, Controls> people = Map.of(Training.PLAYER, shell.settings.controls[Training.PLAYER]);
        shell.seat(people, match().rules().buttons());
        picture.showControls(people);
    }

    @Override
    public void enter() {
        deck.playMusic();
        shell.devices.useTouchPad(null);
        if (match().players().get(Training.PLAYER).scheme() != shell.settings.schemes[Training.PLAYER]) {
            act(this::restart);
        }
        seat();
    }

    @Override
    public void tick() {
        deck.ageNotice();
        if (inMenu) {
            return;
        }
        keys.tick();
        if (panel != null) {
            panel.tick();
        }
        if (!deck.isPaused()) {
            play();
        }
    }

    private void play() {
        boolean wasRecording = deck.training.recordings().isRecording();
        deck.step(held());
        trials.afterTick();
        if (wasRecording && !deck.training.recordings().isRecording()) {
            persist();
        }
    }

    /** Pauses, and plays one tick with what is held or has been tapped since the last. */
    void stepOnce() {
        deck.setPaused(true);
        play();
    }

    long held() {
        shell.devices.sample(inputs);
        return panel != null && panel.takesKeyboard() ? 0 : inputs[Training.PLAYER];
    }

    void toggle(TrainingPanel chosen) {
        panel = chosen.equals(panel) ? null : chosen;
        if (panel != null) {
            panel.refresh();
        }
    }

    private void showMenu(String why) {
        deck.training.recordings().stop();
        inMenu = true;
        refusal = why;
    }

    void closeMenu() {
        inMenu = false;
        shell.devices.resume();
    }

    /** Does what the player asked, shows the reason if it is refused, and keeps what it changed. */
    private void act(Runnable action) {
        try {
            refusal = "";
            action.run();
        } catch (ProblemException refused) {
            showMenu(Page.sentence(refused.problems().get(0).toString()));
        }
        deck.follow();
        if (inMenu) {
            menu.list();
        }
        persist();
    }

    private void persist() {
        String text = TrainingText.print(settings);
        if (!text.equals(savedText)) {
            shell.trainingFile.save(settings);
            savedText = text;
        }
    }

    @Override
    public boolean blips() {
        return inMenu;
    }

    @Override
    public void key(int code) {
        if (inMenu) {
            act(code == Keys.TAB ? () -> menu.turn(1) : () -> inMenu(Gesture.of(code)));
        } else if ((panel != null && panel.takesKeyboard()) || !keys.isForFighting(code)) {
            act(() -> inPlay(code));
        } else if (panel != null) {
            panel.usesKey(code);
        }
    }

    private void inPlay(int code) {
        for (TrainingPanel each : panels) {
            if (each.toggleKey() == code) {
                toggle(each);
                return;
            }
        }
        if (panel != null && panel.usesKey(code)) {
            return;
        }
        if (code == Keys.ESCAPE && panel != null) {
            panel = null;
        } else if (code == Keys.ESCAPE) {
            showMenu("");
        } else if (panel == null || !panel.takesKeyboard()) {
            keys.key(code);
        }
    }

    private void inMenu(Gesture gesture) {
        if (gesture.leaves()) {
            closeMenu();
        } else {
            menu.menu.gesture(gesture);
        }
    }

    @Override
    public void pad(PadControl control) {
        if (inMenu && (control == PadControl.LB || control == PadControl.RB)) {
            act(() -> menu.turn(control == PadControl.LB ? -1 : 1));
        } else if (inMenu) {
            act(() -> inMenu(Gesture.of(control)));
        } else if (control == PadControl.START) {
            act(() -> showMenu(""));
        } else if (control == PadControl.LS && !keys.isForFighting(control)) {
            act(deck.isPaused() ? this::stepOnce : keys::reset);
        }
    }

    @Override
    public void typed(char character) {
        if (!inMenu && panel != null) {
            panel.typed(character);
        }
    }

    @Override
    public void pointer(float x, float y) {
        if (inMenu) {
            act(() -> menu.pointer(x, y));
        } else if (panel != null) {
            panel.pointer(x, y);
        }
    }

    @Override
    public void dragged(float x, float y) {
        if (!inMenu && panel != null) {
            panel.dragged(x, y);
        }
    }

    @Override
    public void released() {
        if (panel != null) {
            panel.released();
        }
    }

    @Override
    public void unplugged(int slot) {
        act(() -> showMenu("Your gamepad was unplugged. Plug it in again, or play on with keys."));
    }

    @Override
    public void draw(Display display) {
        Canvas canvas = display.canvas;
        String trouble = refusal.isEmpty() ? shell.trainingFile.trouble() : refusal;
        if (inMenu) {
            picture.drawMenu(display, menu, trouble);
        } else {
            picture.drawPlay(display, trials, panel, trouble);
            keys.drawLegend(canvas);
        }
        canvas.end();
    }
}
