package dev.kumite.game.internal;

import dev.kumite.fight.Match;
import dev.kumite.fight.Player;
import dev.kumite.gdx.device.Controls;
import dev.kumite.gdx.internal.hud.Canvas;
import dev.kumite.gdx.internal.hud.Canvas.Anchor;
import dev.kumite.lab.train.Training;
import dev.kumite.view.internal.colour.Colours;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Lays out the training screen for one match. */
final class TrainingPicture {
    private static final float TROUBLE_HEIGHT = 108;

    private final TrainingDeck deck;
    private final TrainingSettings settings;
    private final MatchPicture scene;
    private final TrainingHud hud;
    private final MeterStrip strip = new MeterStrip();
    private final MoveList moves;
    private @Nullable ControlsCard controls;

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

    void drawPlay(Display display, TrialBook trials, String trouble) {
        float bottom = drawScene(display);
        Canvas canvas = display.canvas;
        if (settings.showsMeter) {
            strip.draw(canvas, deck.training, bottom);
        }
        if (settings.showsNumbers) {
            hud.drawNumbers(canvas);
        }
        if (settings.showsInputs) {
            hud.drawInputs(canvas, bottom - 68);
        }
        deck.drawStatus(canvas);
        trials.draw(canvas, TrainingHud.TOP + (settings.showsNumbers ? TrainingHud.NUMBERS_HEIGHT + 6 : 0));
        if (!trouble.isEmpty()) {
            drawTrouble(canvas, trouble, bottom - TROUBLE_HEIGHT);
        }
    }

    private static void drawTrouble(Canvas canvas, String trouble, float top) {
        float wide = canvas.width();
        canvas.pen(0x2a0d14, 0.95f).fill(0, top, wide, TROUBLE_HEIGHT);
        canvas.pen(MeterStrip.BAD).fill(0, top, wide, 3);
        canvas.title("Training settings", 20, top + 20, 21, Anchor.LEFT, wide - 40);
        canvas.pen(Colours.WHITE).paragraph(trouble, 20, top + 44, 19, wide - 40);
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
