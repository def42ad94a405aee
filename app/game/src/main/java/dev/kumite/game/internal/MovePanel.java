package dev.kumite.game.internal;

import com.badlogic.gdx.Input.Keys;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.fight.Body;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Move;
import dev.kumite.game.internal.MoveStudy.Fact;
import dev.kumite.game.internal.MoveStudy.Phase;
import dev.kumite.game.internal.MoveStudy.Scene;
import dev.kumite.game.internal.MoveStudy.Sheet;
import dev.kumite.gdx.device.PadControl;
import dev.kumite.gdx.internal.hud.Canvas;
import dev.kumite.gdx.internal.hud.Canvas.Anchor;
import dev.kumite.view.internal.colour.Colours;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;

/** Scrubs the moves of a match's fighters tick by tick. It stays on its move and tick when their files are saved. */
final class MovePanel implements Screen {
    private static final float LIST_WIDTH = 270;
    private static final float LEFT = LIST_WIDTH + 24;
    private static final float FACTS_WIDTH = 250;
    private static final float TOP = 72;
    private static final float STRIP_HEIGHT = 166;
    private static final String HINT =
            "Up, Down: move  ·  Left, Right or drag: tick  ·  Space: play  ·  Tab: next fighter  ·  Esc: back";

    private final Shell shell;
    private final LiveEditing live;
    private final Screen back;
    private final String opening;
    private final Menu menu = new Menu();
    private final MoveStrip strip = new MoveStrip();
    private final StringBuilder words = new StringBuilder();
    private int body;
    private String move = "";
    private int tick = 1;
    private boolean playing;
    private boolean scrubbing;
    private String note = "";
    private String waiting = "Playing the moves...";
    private @Nullable Fighter studied;
    private @Nullable CompletableFuture<MoveStudy> coming;
    private @Nullable MoveStudy study;
    private @Nullable Shown shown;

    private record Shown(Sheet sheet, MovePicture picture, Scene scene) {}

    /** Opens on the move that the first player did last. */
    MovePanel(Shell shell, LiveEditing live, Screen back) {
        this.shell = shell;
        this.live = live;
        this.back = back;
        Body player = live.match().players().get(0).body();
        body = player.index();
        Move latest =
                player.move() != null ? player.move() : player.controller().previousMove();
        opening = latest == null ? "" : latest.name();
    }

    /** Returns the move that is shown, or null until its fighter's moves have been played. */
    @Nullable
    Sheet sheet() {
        return shown == null ? null : shown.sheet();
    }

    int shownTick() {
        return tick;
    }

    /** Returns how to edit the fighter. */
    String note() {
        return note;
    }

    @Override
    public void enter() {
        playing = false;
        follow();
    }

    @Override
    public void tick() {
        live.tick();
        follow();
        if (playing && shown != null) {
            seek(tick % shown.sheet().ticks() + 1);
        }
    }

    /** Goes on showing the last study until the next is ready. */
    private void follow() {
        Fighter fighter = live.match().bodies().get(body).fighter();
        if (coming != null && coming.isDone()) {
            take(coming);
            coming = null;
        }
        if (coming == null && !fighter.equals(studied)) {
            studied = fighter;
            coming = CompletableFuture.supplyAsync(() -> new MoveStudy(fighter));
        }
    }

    private void take(CompletableFuture<MoveStudy> done) {
        study = null;
        shown = null;
        menu.clear();
        try {
            MoveStudy ready = done.join();
            study = ready;
            waiting = "This fighter has no move that can be played.";
            note = LiveEditing.advice(ready.fighter);
            ready.sheets.forEach(sheet -> menu.action(sheet.name(), () -> {}));
            menu.select(move.isEmpty() ? opening : move);
            showSelection();
        } catch (CompletionException failure) {
            if (!(failure.getCause() instanceof ProblemException refusal)) {
                throw failure;
            }
            waiting = Draft.summary(refusal);
        }
    }

    /** Another move opens on its first active tick. */
    private void showSelection() {
        MoveStudy present = study;
        if (present == null || present.sheets.isEmpty() || (shown != null && move.equals(menu.selection()))) {
            return;
        }
        Sheet sheet = present.sheets.stream()
                .filter(each -> each.name().equals(menu.selection()))
                .findFirst()
                .orElseThrow();
        tick = move.equals(sheet.name())
                ? Math.min(tick, sheet.ticks())
                : Math.max(1, sheet.phases().indexOf(Phase.ACTIVE) + 1);
        move = sheet.name();
        shown = new Shown(sheet, new MovePicture(present, sheet), present.pose(sheet, tick));
    }

    private void seek(int wanted) {
        if (study != null && shown != null) {
            tick = Math.max(1, Math.min(shown.sheet().ticks(), wanted));
            shown = new Shown(shown.sheet(), shown.picture(), study.pose(shown.sheet(), tick));
        }
    }

    private void nextFighter() {
        body = (body + 1) % live.match().bodies().size();
    }

    @Override
    public void key(int code) {
        if (code == Keys.TAB) {
            nextFighter();
        } else {
            gesture(code == TrainingPanel.MOVES.toggleKey() ? Gesture.BACK : Gesture.of(code));
        }
    }

    @Override
    public void pad(PadControl control) {
        if (control == PadControl.Y) {
            nextFighter();
        } else {
            gesture(Gesture.of(control));
        }
    }

    @Override
    public void gesture(Gesture gesture) {
        if (gesture.leaves()) {
            shell.show(back);
        } else if (gesture == Gesture.LEFT || gesture == Gesture.RIGHT) {
            playing = false;
            seek(tick + (gesture == Gesture.LEFT ? -1 : 1));
        } else if (gesture == Gesture.CONFIRM) {
            playing = !playing;
        } else if (shown != null) {
            menu.gesture(gesture);
            showSelection();
        }
    }

    @Override
    public void pointer(float x, float y) {
        scrubbing = strip.contains(x, y);
        dragged(x, y);
        if (shown != null) {
            menu.pointer(x, y);
            showSelection();
        }
    }

    @Override
    public void dragged(float x, float y) {
        if (scrubbing && shown != null) {
            playing = false;
            seek(strip.tickAt(x, shown.sheet()));
        }
    }

    @Override
    public void released() {
        scrubbing = false;
    }

    @Override
    public void draw(Display display) {
        Canvas canvas = display.overlay();
        float width = canvas.width() - LEFT - 24;
        Backdrop.draw(canvas, Backdrop.USUAL);
        canvas.pen(Menu.PANEL).fill(0, 0, LIST_WIDTH, canvas.height());
        canvas.pen(Menu.GOLD)
                .title(study == null ? "MOVES" : study.fighter.name(), 28, 38, 40, Anchor.LEFT, LIST_WIDTH - 50);
        Shown now = shown;
        if (now == null) {
            canvas.pen(Menu.QUIET).paragraph(waiting, LEFT, 100, 24, width);
        } else {
            menu.draw(canvas, 10, TOP + 10, LIST_WIDTH - 28, canvas.height() - TOP - 36);
            drawMove(display, now, width);
        }
        canvas.pen(Colours.WHITE).text(note, LEFT, canvas.height() - 44, 17, Anchor.LEFT, width);
        canvas.pen(Menu.QUIET).text(HINT, LEFT, canvas.height() - 20, 17, Anchor.LEFT, width);
        live.notice.draw(canvas, 62);
        canvas.end();
    }

    private void drawMove(Display display, Shown now, float width) {
        Canvas canvas = display.canvas;
        Sheet sheet = now.sheet();
        float stripTop = canvas.height() - 62 - STRIP_HEIGHT;
        float pictureWidth = width - FACTS_WIDTH - 20;
        canvas.pen(Colours.WHITE).title(sheet.name(), LEFT, 38, 40, Anchor.LEFT, pictureWidth);
        canvas.pen(Menu.QUIET).text(sheet.place(), LEFT + width, 42, 19, Anchor.RIGHT, FACTS_WIDTH);
        now.picture().draw(display, now.scene(), LEFT, TOP, pictureWidth, stripTop - TOP - 12);
        words.setLength(0);
        words.append("Tick ").append(tick).append(" of ").append(sheet.ticks());
        canvas.pen(Colours.WHITE).text(words, LEFT + 14, TOP + 22, 22, Anchor.LEFT, 200);
        Phase phase = sheet.phases().get(tick - 1);
        canvas.pen(Colours.mix(MoveStrip.colour(phase), Colours.WHITE, 0.3f))
                .text(MoveStrip.name(phase), LEFT + 14, TOP + 48, 22, Anchor.LEFT, 200);
        drawFacts(canvas, sheet, LEFT + width - FACTS_WIDTH, stripTop - 12);
        strip.place(LEFT, stripTop, width, STRIP_HEIGHT);
        strip.draw(canvas, sheet, tick);
    }

    private static void drawFacts(Canvas canvas, Sheet sheet, float left, float bottom) {
        canvas.pen(Menu.PANEL).fill(left, TOP, FACTS_WIDTH, bottom - TOP);
        for (int i = 0; i < sheet.facts().size(); i++) {
            Fact fact = sheet.facts().get(i);
            float y = TOP + 28 + i * 40;
            canvas.pen(Menu.QUIET).text(fact.label(), left + 18, y, 21, Anchor.LEFT, 115);
            canvas.pen(Colours.WHITE)
                    .text(fact.value(), left + FACTS_WIDTH - 18, y, 25, Anchor.RIGHT, i == 0 ? 150 : 90);
        }
        canvas.pen(MovePicture.HIT).text("hit", left + 18, bottom - 40, 17, Anchor.LEFT, 60);
        canvas.pen(MovePicture.HURT).text("hurt", left + 50, bottom - 40, 17, Anchor.LEFT, 60);
        canvas.pen(MovePicture.PUSH).text("push", left + 92, bottom - 40, 17, Anchor.LEFT, 60);
        canvas.pen(Menu.QUIET).text("Squares are 50 cm", left + 18, bottom - 18, 17, Anchor.LEFT, FACTS_WIDTH - 36);
    }
}
