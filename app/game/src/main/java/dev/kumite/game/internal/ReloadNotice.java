package dev.kumite.game.internal;

import dev.kumite.content.watch.Watcher;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.Problem;
import dev.kumite.core.problem.Wording;
import dev.kumite.gdx.internal.hud.Canvas;
import dev.kumite.gdx.internal.hud.Canvas.Anchor;
import dev.kumite.view.internal.colour.Colours;
import java.util.List;
import java.util.stream.Collectors;

/** Says over the game that a save was loaded, for a moment, or why it was not, until one is. */
final class ReloadNotice {
    private static final int SHOWN_TICKS = 150;
    private static final int OLDEST_SAVE_MILLIS = 60_000;
    private static final int MOST_PROBLEMS = 3;
    private static final int MOST_LETTERS = 330;
    /** Few enough that a line of wide letters fits too. */
    private static final int LETTERS_A_LINE = 88;

    private static final float WIDTH = 720;
    private static final float LINE = 23;
    private static final int RED = 0xff5a4f;
    private static final int GREEN = 0x5fe08f;

    private List<Shown> problems = List.of();
    private String heading = "";
    private int ticksLeft;

    /** A problem, with its file named without its folder. */
    record Shown(String place, String message) {
        float height() {
            return LINE * ((place.isEmpty() ? 1 : 2) + message.length() / LETTERS_A_LINE) + 8;
        }
    }

    /** Returns a place as there is room for it on the screen. */
    static String place(Location location) {
        return location.toString().replaceFirst(".*[/\\\\]", "");
    }

    /** Also prints it, with how long it took, so that a terminal does not end on an error that has been mended. */
    void reloaded(Watcher.News<?> news) {
        problems = List.of();
        ticksLeft = SHOWN_TICKS;
        heading = news.saved().stream()
                .map(file -> Wording.plain(String.valueOf(file.getFileName())))
                .distinct()
                .collect(Collectors.joining(", ", "Reloaded ", ""));
        long millis = System.currentTimeMillis() - news.savedMillis();
        // A file that was moved into place keeps its old time.
        System.err.println(
                heading + (millis >= 0 && millis < OLDEST_SAVE_MILLIS ? ", " + millis + " ms after the save" : ""));
    }

    /** Also prints them all, with their whole paths, where a terminal can open them. */
    void refused(List<Problem> found) {
        found.forEach(System.err::println);
        problems = found.stream()
                .limit(MOST_PROBLEMS)
                .map(problem -> new Shown(place(problem.location()), shortened(problem.message())))
                .toList();
        ticksLeft = 0;
        heading = (found.size() > MOST_PROBLEMS ? found.size() + " problems" : "Not loaded")
                + ": the last good version stays in use";
    }

    private static String shortened(String message) {
        return message.length() > MOST_LETTERS ? message.substring(0, MOST_LETTERS) + "..." : message;
    }

    List<Shown> problems() {
        return problems;
    }

    void tick() {
        ticksLeft = Math.max(0, ticksLeft - 1);
    }

    /** Draws in the middle of the canvas's width, up from a margin at its bottom, which leaves faces in view. */
    void draw(Canvas canvas, float margin) {
        float bottom = canvas.height() - margin;
        float middle = canvas.width() / 2;
        if (ticksLeft > 0) {
            float top = bottom - 34;
            float opacity = Math.min(1, ticksLeft / 20f);
            canvas.pen(Colours.INK, 0.85f * opacity).fill(middle - 170, top, 340, 34);
            canvas.pen(GREEN, opacity).fill(middle - 170, top, 5, 34);
            canvas.text(heading, middle, top + 17, 20, Anchor.CENTRE, 310);
        } else if (!problems.isEmpty()) {
            drawProblems(canvas, middle - WIDTH / 2, bottom);
        }
    }

    private void drawProblems(Canvas canvas, float left, float bottom) {
        float high = 42;
        for (int i = 0; i < problems.size(); i++) {
            high += problems.get(i).height();
        }
        float top = bottom - high;
        canvas.pen(0x24101a, 0.94f).fill(left, top, WIDTH, high);
        canvas.pen(RED).fill(left, top, 5, high);
        canvas.text(heading, left + 20, top + 20, 20, Anchor.LEFT, WIDTH - 40);
        float y = top + 48;
        for (int i = 0; i < problems.size(); i++) {
            Shown problem = problems.get(i);
            canvas.pen(Menu.GOLD).text(problem.place(), left + 20, y, 19, Anchor.LEFT, WIDTH - 40);
            canvas.pen(Colours.WHITE)
                    .paragraph(
                            problem.message(), left + 20, y + (problem.place().isEmpty() ? 0 : LINE), 18, WIDTH - 40);
            y += problem.height();
        }
    }
}
