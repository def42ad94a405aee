package dev.kumite.game.internal;

import com.badlogic.gdx.Input.Keys;
import dev.kumite.assets.look.LookFiles;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.fight.Match;
import dev.kumite.fight.part.Arena;
import dev.kumite.gdx.device.Controls;
import dev.kumite.gdx.device.PadControl;
import dev.kumite.gdx.internal.hud.Canvas;
import dev.kumite.lab.train.Training;
import dev.kumite.lab.train.Trial;
import dev.kumite.view.MatchView;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Training: the player against the dummy, with the instruments, the menu and the panels. */
final class TrainingScreen implements Screen {
    private static final float NOTICE_MARGIN = TrainingKeys.LEGEND_HEIGHT + MeterStrip.HEIGHT + 66;

    private final Shell shell;
    private final TrainingSettings settings;
    private final TrainingMenu menu;
    private final TrainingKeys keys;
    private final long[] inputs = new long[Arena.MAX_PLAYERS];
    private TrainingDeck deck;
    private TrialBook trials;
    private TrainingPicture picture;
    private LiveEditing live;
    private boolean inMenu;
    private String refusal = "";
    private String savedText;

    /** Loads the line-up and the settings, and throws {@link ProblemException} if a fighter or a trial is broken. */
    TrainingScreen(Shell shell, List<Trial> combos) {
        this.shell = shell;
        settings = shell.trainingFile.load();
        savedText = TrainingText.print(settings);
        live = TrainingMatch.load(shell, combos);
        deck = newDeck(shell, live.match(), settings);
        trials = new TrialBook(deck.training, combos);
        deck.follow();
        picture = new TrainingPicture(deck, settings);
        menu = new TrainingMenu(shell, this, settings);
        keys = new TrainingKeys(shell, this, settings);
        live.watch(this::prepare);
    }

    private static TrainingDeck newDeck(Shell shell, Match match, TrainingSettings settings) {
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

    LiveEditing live() {
        return live;
    }

    /** Returns the menu's rows while it is open. */
    @Nullable
    Menu openMenu() {
        return inMenu ? menu.menu : null;
    }

    /** Runs on the watcher's thread, and returns what swaps an edited match in. */
    private Runnable prepare(Match next) {
        var view = new MatchView(next, LookFiles.shared());
        return () -> {
            deck.training.replace(next, (from, onto) -> onto.carryOver(from));
            deck.show(view);
            matchChanged();
            persist(); // It has ended any recording.
        };
    }

    /** Starts a new session with the line-up as it now stands. */
    void restart() {
        LiveEditing loaded = TrainingMatch.load(shell, List.of());
        deck = newDeck(shell, loaded.match(), settings);
        trials = new TrialBook(deck.training, List.of());
        live = loaded;
        live.watch(this::prepare);
        matchChanged();
        enter();
    }

    private void matchChanged() {
        deck.follow();
        picture = new TrainingPicture(deck, settings);
        seat();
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
        seat();
        shell.devices.resume();
    }

    @Override
    public void tick() {
        live.tick();
        deck.ageNotice();
        if (inMenu) {
            return;
        }
        keys.tick();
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
        return inputs[Training.PLAYER];
    }

    void open(TrainingPanel panel) {
        deck.training.recordings().stop();
        shell.show(panel.open(shell, live, this));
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
        } else if (!keys.isForFighting(code)) {
            act(() -> inPlay(code));
        }
    }

    private void inPlay(int code) {
        for (TrainingPanel panel : TrainingPanel.values()) {
            if (panel.toggleKey() == code) {
                open(panel);
                return;
            }
        }
        if (code == Keys.ESCAPE) {
            showMenu("");
        } else {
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
    public void pointer(float x, float y) {
        if (inMenu) {
            act(() -> menu.pointer(x, y));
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
            picture.drawPlay(display, trials, trouble);
            keys.drawLegend(canvas);
            live.notice.draw(canvas, NOTICE_MARGIN);
        }
        canvas.end();
    }
}
