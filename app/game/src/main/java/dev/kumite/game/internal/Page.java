package dev.kumite.game.internal;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.gdx.internal.hud.Canvas;
import dev.kumite.gdx.internal.hud.Canvas.Anchor;
import dev.kumite.view.internal.colour.Colours;
import java.util.Map;

/** A screen with a menu at its left and words at its right. */
abstract class Page implements Screen {
    static final float LEFT = 500;

    private static final float PANEL_WIDTH = 450;

    final Shell shell;
    final Menu menu = new Menu();

    /** Why the last thing asked for was refused, or empty. */
    String problem = "";

    private final String title;
    private final Map<String, String> help;

    Page(Shell shell, String title) {
        this(shell, title, Map.of());
    }

    /** Takes what to say of each row, by its label. */
    Page(Shell shell, String title, Map<String, String> help) {
        this.help = help;
        this.shell = shell;
        this.title = title;
    }

    /** Makes a sentence of a line that was written for a terminal. A player's name keeps its case. */
    static String sentence(String line) {
        boolean plainStart = line.matches("(?s)(the|a|an|no|nobody|you|this|cannot|connected|unknown) .*");
        return (plainStart ? Character.toUpperCase(line.charAt(0)) + line.substring(1) : line)
                + (line.isEmpty() || line.matches("(?s).*([.?]|[/\\\\]\\S+)") ? "" : ".");
    }

    /** Adds the rows to the emptied menu. */
    abstract void list();

    /** Answers Esc. */
    abstract void back();

    /** Draws from {@link #LEFT} to the right: by default, the help of the selected row. */
    void drawBody(Canvas canvas, float width) {
        explain(canvas, menu.selection(), help.getOrDefault(menu.selection(), ""), width);
    }

    @Override
    public void enter() {
        shell.playMenuMusic();
        refresh();
    }

    final void refresh() {
        menu.clear();
        list();
    }

    /** Does what the player asked, and shows the reason if it is refused. */
    final void attempt(Runnable action) {
        try {
            problem = "";
            action.run();
        } catch (ProblemException refusal) {
            problem = sentence(refusal.problems().get(0).toString());
        }
        refresh();
    }

    @Override
    public final void gesture(Gesture gesture) {
        attempt(gesture.leaves() ? this::back : () -> menu.gesture(gesture));
    }

    @Override
    public final void pointer(float x, float y) {
        attempt(() -> menu.pointer(x, y));
    }

    @Override
    public final void draw(Display display) {
        Canvas canvas = display.overlay();
        Backdrop.draw(canvas, Backdrop.USUAL);
        canvas.pen(Menu.PANEL).fill(0, 0, PANEL_WIDTH, canvas.height());
        canvas.pen(Menu.GOLD).title(title, 40, 62, 64, Anchor.LEFT, PANEL_WIDTH - 70);
        menu.draw(canvas, 22, 124, PANEL_WIDTH - 48, canvas.height() - 176);
        float width = canvas.width() - LEFT - 50;
        drawBody(canvas, width);
        canvas.pen(Menu.WARNING)
                .paragraph(problem.isEmpty() ? shell.trouble() : problem, LEFT, canvas.height() - 110, 22, width);
        canvas.end();
    }

    /** Draws a heading and a paragraph, level with the menu's first row. */
    static void explain(Canvas canvas, String heading, String words, float width) {
        canvas.pen(Colours.WHITE).text(heading, LEFT, 144, 32, Anchor.LEFT, width);
        canvas.pen(Menu.QUIET).paragraph(words, LEFT, 196, 24, width);
    }
}
