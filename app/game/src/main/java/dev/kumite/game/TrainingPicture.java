package dev.kumite.game;

import dev.kumite.core.problem.Problem;
import dev.kumite.fight.Match;
import dev.kumite.fight.Player;
import dev.kumite.gdx.device.Controls;
import dev.kumite.gdx.draw.Canvas;
import dev.kumite.gdx.draw.Canvas.Anchor;
import dev.kumite.lab.train.Training;
import dev.kumite.view.Colours;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Lays out the training screen for one match. */
final class TrainingPicture {
    private static final float PANEL_WIDTH = 440;
    private static final float PROBLEM_HEIGHT = 74;
    private static final int MOST_PROBLEMS = 2;

    private final TrainingDeck deck;
    private final TrainingSettings settings;
    private final MatchPicture scene;
    private final TrainingHud hud;
    private final MeterStrip strip = new MeterStrip();
    private final MoveList moves;
    private @Nullable ControlsCard controls;

    /** For each problem shown, its place and then its message. */
    private List<List<String>> problems = List.of();

    private String heading = "";

    TrainingPicture(TrainingDeck deck, TrainingSettings settings) {
        this.deck = deck;
        this.settings = settings;
        scene = new MatchPicture(deck.view());
        hud = new TrainingHud(deck.training);
        Player player = deck.training.match().players().get(Training.PLAYER);
        moves = new MoveList(player, deck.view().colour(player));
    }

    void showControls(Map<Integer, Controls> people) {
        Match match = deck.training.match();
        controls = new ControlsCard(people, match.rules().buttons(), match);
    }

    void showProblems(List<Problem> found) {
        problems = found.stream()
                .limit(MOST_PROBLEMS)
                .map(problem -> List.of(problem.location().toString(), problem.message()))
                .toList();
        heading = (found.size() == 1 ? "1 problem" : found.size() + " problems") + "  ·  playing the last good version";
    }

    /** Draws the scene above the meter and the legend, and returns the height of their top. */
    private float drawScene(Display display) {
        float margin = TrainingKeys.LEGEND_HEIGHT + (settings.showsMeter ? MeterStrip.HEIGHT : 0);
        if (scene.showsBoxes() != settings.showsBoxes) {
            scene.toggleBoxes();
        }
        scene.draw(display, margin);
        display.canvas.end();
        Canvas canvas = display.overlay();
        float bottom = canvas.height() - margin;
        canvas.pen(Menu.PANEL).fill(0, bottom, canvas.width(), margin);
        return bottom;
    }

    void drawPlay(Display display, TrialBook trials, @Nullable TrainingPanel panel, String trouble) {
        float bottom = drawScene(display);
        Canvas canvas = display.canvas;
        float clear = canvas.width() - (panel == null ? 0 : PANEL_WIDTH);
        if (settings.showsMeter) {
            strip.draw(canvas, deck.training, bottom);
        }
        if (settings.showsNumbers) {
            hud.drawNumbers(canvas, panel == null ? clear / 2 : clear - 320);
        }
        if (settings.showsInputs) {
            hud.drawInputs(canvas, bottom - 68);
        }
        deck.drawStatus(canvas);
        if (panel == null) {
            trials.draw(canvas, 222);
        } else {
            float top = TrainingHud.TOP - 14;
            canvas.pen(Colours.INK, 0.92f).fill(clear, top, PANEL_WIDTH, bottom - top);
            panel.draw(display, clear, top, PANEL_WIDTH, bottom - top);
        }
        drawTrouble(canvas, trouble, clear, bottom);
    }

    private void drawTrouble(Canvas canvas, String trouble, float wide, float bottom) {
        if (problems.isEmpty() && trouble.isEmpty()) {
            return;
        }
        float top = bottom - 34 - Math.max(1, problems.size()) * PROBLEM_HEIGHT;
        canvas.pen(0x2a0d14, 0.95f).fill(0, top, wide, bottom - top);
        canvas.pen(MeterStrip.BAD).fill(0, top, wide, 3);
        canvas.title(problems.isEmpty() ? "Training settings" : heading, 20, top + 20, 21, Anchor.LEFT, wide - 40);
        if (problems.isEmpty()) {
            canvas.pen(Colours.WHITE).paragraph(trouble, 20, top + 44, 19, wide - 40);
        }
        for (int i = 0; i < problems.size(); i++) {
            float y = top + 46 + i * PROBLEM_HEIGHT;
            canvas.pen(Menu.GOLD).text(problems.get(i).get(0), 20, y, 19, Anchor.LEFT, wide - 40);
            canvas.pen(Colours.WHITE).paragraph(problems.get(i).get(1), 20, y + 23, 20, wide - 40);
        }
    }

    void drawMenu(Display display, TrainingMenu menu, String trouble) {
        drawScene(display);
        Canvas canvas = display.canvas;
        float left = canvas.width() / 2 - 560;
        float cardTop = canvas.height() - ControlsCard.HEIGHT;
        canvas.pen(Colours.INK, 0.93f).fill(0, 0, canvas.width(), canvas.height());
        menu.draw(canvas, left, cardTop, trouble);
        moves.draw(canvas, left + 680, 132, 400);
        if (controls != null) {
            controls.draw(canvas, left + 18, cardTop, 1100);
        }
    }
}
