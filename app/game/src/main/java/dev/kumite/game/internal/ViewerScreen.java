package dev.kumite.game.internal;

import com.badlogic.gdx.Input.Keys;
import dev.kumite.core.Simulation;
import dev.kumite.fight.Match;
import dev.kumite.gdx.device.PadControl;
import dev.kumite.gdx.internal.hud.Canvas;
import dev.kumite.gdx.internal.hud.Canvas.Anchor;
import dev.kumite.gdx.internal.hud.Hud;
import dev.kumite.replay.Replay;
import dev.kumite.view.internal.colour.Colours;
import dev.kumite.view.sound.MatchSounds;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A replay, above its timeline and controls. */
final class ViewerScreen implements Screen {
    /** How long a control is held before it starts to repeat. */
    static final int REPEAT_DELAY_TICKS = 18;

    private static final int SCRUB_TICKS_A_TICK = 10;
    private static final int TICKS_A_REPEATED_STEP = 4;
    private static final float MARGIN = 16;
    private static final float PANEL_HEIGHT = Timeline.HEIGHT + Toolbar.HEIGHT + 14;

    private final Shell shell;
    private final Screen back;
    private final Viewer viewer;
    private final MatchPicture picture;
    private final MatchSounds sounds;
    private final Timeline timeline;
    private final TakeOverMenu takeOver;
    private final Toolbar toolbar = new Toolbar();
    private final List<InputColumn> columns;
    private final String note;
    private boolean inputs = true;
    private @Nullable ViewerControl held;
    private int ticksHeld;

    /** The tick under the pointer that drags the timeline, or -1. */
    private int dragTick = -1;

    /** Throws {@link ProblemException} if the replay's match cannot be built. The note may be empty. */
    ViewerScreen(Shell shell, Replay replay, String note, Screen back) {
        this.shell = shell;
        this.back = back;
        Match match = shell.library.match(replay.content());
        viewer = new Viewer(replay, match);
        this.note = viewer.doubt().isEmpty() ? note : "Not as recorded: " + viewer.doubt();
        picture = new MatchPicture(viewer.view());
        sounds = shell.sounds(viewer.view());
        timeline = new Timeline(viewer);
        takeOver = new TakeOverMenu(shell, this, viewer);
        columns = match.players().stream()
                .map(player -> new InputColumn(replay, viewer.view(), player))
                .toList();
        for (ViewerControl control : ViewerControl.values()) {
            toolbar.add(() -> label(control), control.hint, () -> obey(control));
        }
    }

    Viewer viewer() {
        return viewer;
    }

    @Override
    public void enter() {
        sounds.playMusic();
        held = null;
        dragTick = -1;
    }

    private String label(ViewerControl control) {
        return switch (control) {
            case PLAY -> viewer.isPlaying() ? "Pause" : "Play";
            case STEP_BACK -> "‹ Step";
            case STEP_ON -> "Step ›";
            case REWIND -> "‹‹ Scrub";
            case FORWARD -> "Scrub ››";
            case SLOWER -> "Slower";
            case FASTER -> "Faster";
            case BOXES -> picture.showsBoxes() ? "Hide boxes" : "Show boxes";
            case INPUTS -> inputs ? "Hide inputs" : "Show inputs";
            case TAKE_OVER -> "Take over";
            case LEAVE -> "Replays";
        };
    }

    private void obey(ViewerControl control) {
        held = control;
        ticksHeld = 0;
        switch (control) {
            case PLAY -> {
                if (viewer.isPlaying()) {
                    viewer.pause();
                } else {
                    viewer.play();
                }
            }
            case STEP_BACK -> viewer.step(-1);
            case STEP_ON -> viewer.step(1);
            case REWIND -> viewer.seek(viewer.position() - Simulation.TICKS_PER_SECOND);
            case FORWARD -> viewer.seek(viewer.position() + Simulation.TICKS_PER_SECOND);
            case SLOWER -> viewer.changeSpeed(-1);
            case FASTER -> viewer.changeSpeed(1);
            case BOXES -> picture.toggleBoxes();
            case INPUTS -> inputs = !inputs;
            case TAKE_OVER -> {
                viewer.pause();
                shell.show(takeOver);
            }
            case LEAVE -> shell.show(back);
        }
    }

    @Override
    public void tick() {
        if (dragTick >= 0) {
            viewer.seek(dragTick);
        } else if (held != null && held.isHeld(shell.devices) && ++ticksHeld > REPEAT_DELAY_TICKS) {
            repeat(held);
        } else {
            play();
        }
    }

    /** Only a tick that is reached by playing is heard. */
    private void play() {
        int before = viewer.position();
        viewer.tick();
        if (viewer.position() == before + 1) {
            sounds.update(viewer.events());
        } else if (viewer.isPlaying() && viewer.lingers()) {
            sounds.update();
        }
    }

    private void repeat(ViewerControl control) {
        int step = ticksHeld % TICKS_A_REPEATED_STEP == 0 ? 1 : 0;
        switch (control) {
            case STEP_BACK -> viewer.step(-step);
            case STEP_ON -> viewer.step(step);
            case REWIND -> viewer.seek(viewer.position() - SCRUB_TICKS_A_TICK);
            case FORWARD -> viewer.seek(viewer.position() + SCRUB_TICKS_A_TICK);
            default -> play();
        }
    }

    @Override
    public boolean blips() {
        return false;
    }

    @Override
    public void key(int code) {
        switch (code) {
            case Keys.HOME -> viewer.seek(0);
            case Keys.END -> viewer.seek(viewer.replay().ticks());
            default -> ViewerControl.of(code).ifPresent(this::obey);
        }
    }

    @Override
    public void pad(PadControl control) {
        ViewerControl.of(control).ifPresent(this::obey);
    }

    @Override
    public void pointer(float x, float y) {
        if (timeline.contains(x, y)) {
            dragTick = timeline.tickAt(x);
        } else {
            toolbar.pointer(x, y);
        }
    }

    /** Only notes the place: a frame can bring many movements, and needs one seek. */
    @Override
    public void dragged(float x, float y) {
        if (dragTick >= 0) {
            dragTick = timeline.tickAt(x);
        }
    }

    @Override
    public void released() {
        if (dragTick >= 0) {
            viewer.seek(dragTick);
            dragTick = -1;
        }
    }

    @Override
    public void hidden() {
        viewer.pause();
    }

    @Override
    public void draw(Display display) {
        Hud hud = picture.draw(display, PANEL_HEIGHT);
        Canvas canvas = display.canvas;
        hud.drawBanner();
        for (int i = 0; inputs && i < columns.size(); i++) {
            columns.get(i).draw(canvas, viewer.position());
        }
        if (!note.isEmpty()) {
            canvas.pen(Colours.INK, 0.8f).fill(0, canvas.height() - 26, canvas.width(), 26);
            canvas.pen(Menu.WARNING).text(note, canvas.width() / 2, canvas.height() - 13, 20, Anchor.CENTRE, 1200);
        }
        canvas.end();

        display.overlay();
        float top = canvas.height() - PANEL_HEIGHT;
        canvas.pen(Menu.PANEL).fill(0, top, canvas.width(), PANEL_HEIGHT);
        timeline.draw(canvas, MARGIN, top + 2, canvas.width() - 2 * MARGIN);
        toolbar.draw(canvas, MARGIN, top + Timeline.HEIGHT + 6, canvas.width() - 2 * MARGIN);
        canvas.end();
    }
}
