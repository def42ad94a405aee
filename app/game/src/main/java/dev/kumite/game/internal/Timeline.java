package dev.kumite.game.internal;

import dev.kumite.core.Simulation;
import dev.kumite.gdx.internal.hud.Canvas;
import dev.kumite.gdx.internal.hud.Canvas.Anchor;
import dev.kumite.view.internal.colour.Colours;

/** The viewer's bar: the whole replay from left to right, with its hits, its KOs and the place being shown. */
final class Timeline {
    static final float HEIGHT = 50;

    private static final float CLOCK_WIDTH = 150;
    private static final float SPEED_WIDTH = 70;
    private static final float LABEL_WIDTH = 20;
    private static final float SLACK = 12;

    private final Viewer viewer;
    private final StringBuilder words = new StringBuilder();
    private float left;
    private float top;
    private float width;

    Timeline(Viewer viewer) {
        this.viewer = viewer;
    }

    /** Appends a length as minutes and seconds, such as {@code 1:05}. */
    static StringBuilder clock(StringBuilder into, int ticks) {
        int seconds = ticks / Simulation.TICKS_PER_SECOND;
        return into.append(seconds / 60).append(':').append(seconds % 60 / 10).append(seconds % 10);
    }

    boolean contains(float x, float y) {
        return width > 0 && x >= left - SLACK && x <= left + width + SLACK && y >= top && y < top + HEIGHT;
    }

    /** Returns the tick under a place, which past either end is that end's. */
    int tickAt(float x) {
        return Math.round(
                Math.max(0, Math.min(1, (x - left) / width)) * viewer.replay().ticks());
    }

    private float xOf(int tick) {
        return left + width * tick / Math.max(1, viewer.replay().ticks());
    }

    void draw(Canvas canvas, float x, float y, float wide) {
        left = x + CLOCK_WIDTH;
        top = y;
        width = wide - CLOCK_WIDTH - SPEED_WIDTH;
        float line = top + 31;
        float here = xOf(viewer.position());
        canvas.pen(0x34304a).fill(left, line - 9, width, 18);
        canvas.pen(0x564e80).fill(left, line - 9, here - left, 18);
        drawMarks(canvas, line);
        canvas.pen(Menu.GOLD).fill(here - 1.5f, line - 13, 3, 26);
        canvas.arrow(here, line + 12, 0, -7);

        words.setLength(0);
        clock(clock(words, viewer.position()).append(" / "), viewer.replay().ticks());
        canvas.pen(Colours.WHITE).text(words, x + 4, top + 17, 22, Anchor.LEFT, CLOCK_WIDTH - 24);
        words.setLength(0);
        canvas.pen(Menu.QUIET)
                .text(
                        words.append("tick ").append(viewer.position()),
                        x + 4,
                        top + 38,
                        16,
                        Anchor.LEFT,
                        CLOCK_WIDTH - 24);
        canvas.pen(Menu.GOLD).text(viewer.speed(), x + wide - 6, line, 28, Anchor.RIGHT, SPEED_WIDTH);
    }

    private void drawMarks(Canvas canvas, float line) {
        float labelled = -LABEL_WIDTH;
        for (int i = 0; i < viewer.marks().size(); i++) {
            Viewer.Mark mark = viewer.marks().get(i);
            float x = xOf(mark.tick());
            canvas.pen(mark.team() < 0 ? Colours.WHITE : Colours.ofPlayer(mark.team()));
            if (mark.ko()) {
                canvas.fill(x - 2, line - 13, 4, 22);
                if (x - labelled >= LABEL_WIDTH) {
                    canvas.text("KO", x, line - 21, 15, Anchor.CENTRE, LABEL_WIDTH);
                    labelled = x;
                }
            } else {
                canvas.fill(x - 1, line - 6, 2, 12);
            }
        }
    }
}
