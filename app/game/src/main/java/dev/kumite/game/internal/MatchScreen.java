package dev.kumite.game.internal;

import dev.kumite.fight.Match;
import dev.kumite.fight.Player;
import dev.kumite.gdx.device.Controls;
import dev.kumite.gdx.device.TouchPad;
import dev.kumite.gdx.internal.hud.Canvas;
import dev.kumite.gdx.internal.hud.Canvas.Anchor;
import dev.kumite.gdx.internal.hud.Hud;
import dev.kumite.view.MatchView;
import dev.kumite.view.internal.colour.Colours;
import dev.kumite.view.sound.MatchSounds;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A match, with its pause and result menus. */
final class MatchScreen implements Screen {
    private static final float MENU_WIDTH = 340;
    private static final float TIMER_REACH = 90;
    private static final int WARNING_TICKS = 360;
    private static final int HINT_TICKS = 300;
    private static final String EDITED = "Not recorded since the edit. Restart to record again.";

    private final Shell shell;
    private final String exitLabel;
    private final Supplier<Screen> exit;
    private final Menu menu = new Menu();
    private Bout bout;
    private MatchPicture picture;
    private MatchSounds sounds;
    private @Nullable LiveEditing live;
    private Phase phase = Phase.PLAYING;
    private String reason = "";
    private int ticksWarned;
    private boolean edited;
    private float middle;
    private List<MoveList> moveLists = List.of();
    private ControlsCard card;
    private @Nullable TouchPad touchPad;
    private @Nullable ResultCard result;

    /** What the screen is doing. */
    enum Phase {
        PLAYING,
        PAUSED,
        RESULT
    }

    MatchScreen(Shell shell, Bout bout, String exitLabel, Supplier<Screen> exit) {
        this.shell = shell;
        this.bout = bout;
        this.exitLabel = exitLabel;
        this.exit = exit;
        picture = new MatchPicture(bout.view());
        sounds = shell.sounds(bout.view());
        card = seatPeople();
        bout.resume();
    }

    /** Has the match follow saves of its files, given how to make a bout of each new version on another thread. */
    void follow(LiveEditing editing, Function<Match, Bout> prepare) {
        live = editing;
        editing.watch(match -> {
            Bout next = prepare.apply(match);
            return () -> swap(next);
        });
    }

    private void swap(Bout next) {
        next.carryOver(bout);
        bout = next;
        boolean boxes = picture.showsBoxes();
        picture = new MatchPicture(next.view());
        if (boxes) {
            picture.toggleBoxes();
        }
        sounds = shell.sounds(next.view());
        card = new ControlsCard(
                next.sides().people(shell.settings), match().rules().buttons(), match());
        listMoves();
        edited = match().tick() > 0;
    }

    @Nullable
    LiveEditing live() {
        return live;
    }

    private ControlsCard seatPeople() {
        Map<Integer, Controls> people = bout.sides().people(shell.settings);
        shell.seat(people, match().rules().buttons());
        return new ControlsCard(people, match().rules().buttons(), match());
    }

    Phase phase() {
        return phase;
    }

    @Nullable
    ResultCard result() {
        return result;
    }

    MatchView view() {
        return bout.view();
    }

    Match match() {
        return view().match();
    }

    @Override
    public void enter() {
        sounds.playMusic();
        touchPad = shell.settings.touchPad ? TouchPad.standard(match().rules().buttons()) : null;
        shell.devices.useTouchPad(touchPad);
        card = seatPeople();
    }

    @Override
    public void tick() {
        if (live != null) {
            live.tick();
        }
        int before = match().tick();
        bout.tick();
        if (match().tick() != before) {
            sounds.update(bout.events());
        }
        if (result != null) {
            result.tick();
        }
        ticksWarned = shell.recording.trouble().isEmpty() ? 0 : Math.min(ticksWarned + 1, WARNING_TICKS);
        if (phase == Phase.PLAYING && bout.hasResult()) {
            result = new ResultCard(bout.view(), bout.tally(), Lineup::id);
            open(Phase.RESULT);
        }
    }

    /** Returns what is shown over the fight when it cannot be recorded, or empty. */
    String warning() {
        return ticksWarned > 0 && ticksWarned < WARNING_TICKS
                ? "This match is not being recorded. Pause to see why."
                : "";
    }

    private void pause(String why) {
        if (phase == Phase.PLAYING) {
            bout.pause();
            listMoves();
            open(Phase.PAUSED);
        }
        reason = why;
    }

    private void listMoves() {
        moveLists = match().players().stream()
                .sorted(Comparator.comparing(player -> !bout.sides().isHuman(player.slot())))
                .limit(2)
                .map(player -> new MoveList(player, bout.view().colour(player)))
                .toList();
    }

    private void open(Phase next) {
        phase = next;
        menu.selectFirst();
        list();
    }

    private void list() {
        menu.clear();
        if (phase == Phase.PAUSED) {
            menu.action("Resume", this::resume);
            menu.choice("Boxes", picture.showsBoxes() ? "Shown" : "Hidden", by -> toggleBoxes());
            menu.action(
                    "Controls",
                    () -> shell.show(new ControlsScreen(shell, match().rules().buttons(), this)));
            menu.action("Settings", () -> shell.show(new SettingsMenu(shell, this)));
        }
        menu.action(bout.sides().firstTick() > 0 ? "Try again" : phase == Phase.PAUSED ? "Restart" : "Rematch", () -> {
            ticksWarned = 0;
            edited = false;
            bout.rematch();
            sounds.reset();
            result = null;
            phase = Phase.PLAYING;
        });
        if (phase == Phase.RESULT && bout.sides() instanceof Sides.Chosen) {
            menu.action("Change fighters", () -> shell.show(new SelectScreen(shell)));
        }
        menu.action(exitLabel, () -> {
            shell.recording.stop();
            shell.show(exit.get());
        });
    }

    private void resume() {
        bout.resume();
        phase = Phase.PLAYING;
    }

    private void toggleBoxes() {
        picture.toggleBoxes();
        list();
    }

    @Override
    public boolean blips() {
        return phase != Phase.PLAYING;
    }

    @Override
    public void key(int code) {
        if (code == MatchPicture.BOXES_KEY) {
            toggleBoxes();
        } else {
            gesture(Gesture.of(code));
        }
    }

    @Override
    public void gesture(Gesture gesture) {
        if (phase == Phase.PLAYING) {
            if (gesture == Gesture.PAUSE && bout.view().victory().isPlaying()) {
                bout.skipLine();
            } else if (gesture == Gesture.PAUSE) {
                pause("");
            }
        } else if (phase == Phase.PAUSED && gesture.leaves()) {
            resume();
        } else {
            menu.gesture(gesture);
        }
    }

    @Override
    public void pointer(float x, float y) {
        if (phase != Phase.PLAYING) {
            menu.pointer(x, y);
        } else if (y < TIMER_REACH && Math.abs(x - middle) < TIMER_REACH) {
            pause("");
        }
    }

    @Override
    public void unplugged(int slot) {
        pause(Lineup.id(slot) + "'s gamepad was unplugged. Plug it in again, or play on with keys.");
    }

    @Override
    public void hidden() {
        pause("");
    }

    @Override
    public void draw(Display display) {
        Canvas canvas = display.canvas;
        if (result != null) {
            result.draw(display, menu);
        } else {
            drawMatch(display);
        }
        middle = canvas.width() / 2;
        if (phase != Phase.PAUSED && !warning().isEmpty()) {
            canvas.pen(Colours.INK, 0.8f).fill(middle - 230, canvas.height() - 168, 460, 36);
            canvas.pen(Menu.WARNING).text(warning(), middle, canvas.height() - 150, 20, Anchor.CENTRE, 440);
        }
        if (live != null) {
            live.notice.draw(canvas, 90);
        }
        canvas.end();
    }

    private void drawMatch(Display display) {
        Hud hud = picture.draw(display, 0);
        middle = display.canvas.width() / 2;
        if (phase == Phase.PAUSED) {
            drawPaused(display.canvas);
        } else {
            drawPlaying(display.canvas, hud);
        }
    }

    private void drawPlaying(Canvas canvas, Hud shown) {
        if (bout.isWaiting()) {
            drawWaiting(canvas);
            return;
        }
        shown.drawBanner();
        if (touchPad != null) {
            shown.draw(touchPad);
        }
        String hint = touchPad == null ? "Esc: pause, controls and moves  ·  F1: boxes" : "Touch the timer to pause";
        if (edited || match().tick() - bout.sides().firstTick() < HINT_TICKS) {
            canvas.pen(Colours.WHITE, 0.8f)
                    .text(edited ? EDITED : hint, middle, canvas.height() - 18, 17, Anchor.CENTRE, 480);
        }
    }

    private void drawWaiting(Canvas canvas) {
        float cardTop = canvas.height() - ControlsCard.HEIGHT;
        for (Player player : match().players()) {
            if (bout.sides().isHuman(player.slot())) {
                String call = "GET READY, " + player.id() + " "
                        + player.body().fighter().name().toUpperCase(Locale.ROOT);
                canvas.pen(bout.view().colour(player)).title(call, middle, 190, 56, Anchor.CENTRE, 800);
            }
        }
        canvas.pen(Colours.INK, 0.84f).fill(0, cardTop, canvas.width(), ControlsCard.HEIGHT);
        card.draw(canvas, middle - 542, cardTop, 1100);
    }

    private void drawPaused(Canvas canvas) {
        float left = middle - 560;
        float cardTop = canvas.height() - ControlsCard.HEIGHT;
        canvas.pen(Colours.INK, 0.84f).fill(0, 0, canvas.width(), canvas.height());
        canvas.pen(Menu.GOLD).title("PAUSED", left + 14, 150, 60, Anchor.LEFT, MENU_WIDTH);
        menu.draw(canvas, left, 200, MENU_WIDTH, 216);
        String trouble = shell.trouble();
        canvas.pen(Menu.WARNING).paragraph(reason.isEmpty() ? trouble : reason, left + 18, 440, 19, MENU_WIDTH + 30);
        for (int i = 0; i < moveLists.size(); i++) {
            moveLists.get(i).draw(canvas, left + 430 + i * 370, 150, 310);
        }
        canvas.pen(Menu.QUIET)
                .text(
                        "Digits are a numpad, facing right: 2 down, 6 forward, 4 back. [4] is held. P is any punch and K any kick.",
                        left + 430,
                        cardTop - 16,
                        17,
                        Anchor.LEFT,
                        680);
        card.draw(canvas, left + 18, cardTop, 1100);
    }
}
