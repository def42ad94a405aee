package dev.kumite.cli;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.fight.Fighter;
import dev.kumite.lab.Drill;
import dev.kumite.view.look.Looks;
import dev.kumite.view.picture.MovePainter;
import java.awt.image.BufferedImage;
import java.util.List;

/** A contact sheet of a fighter's moves: anticipation, contact with its boxes, and follow-through. */
final class MoveSheet {
    private static final int MAX_MOVES = 300;
    private static final int PANELS = 3;
    private static final int PANEL_PIXELS = 280;
    private static final int GAP_PIXELS = 4;
    private static final int MOVE_PIXELS = PANELS * PANEL_PIXELS + GAP_PIXELS;
    private static final int ROW_PIXELS = PANEL_PIXELS + GAP_PIXELS;

    /** More moves than this go two abreast. */
    private static final int SHORT_SHEET = 3;

    private MoveSheet() {}

    /**
     * Paints the named moves, or all if none is named.
     *
     * @throws ProblemException if a move is unknown, or there are none or over 300
     */
    static BufferedImage paint(Fighter fighter, Looks looks, List<String> only) {
        var drill = new Drill(fighter);
        var painter = new MovePainter(drill.match(), fighter, looks, PANEL_PIXELS, PANEL_PIXELS);
        List<String> moves = only.isEmpty() ? drill.moves() : only;
        if (moves.isEmpty() || moves.size() > MAX_MOVES) {
            throw new ProblemException("a sheet has from 1 to " + MAX_MOVES + " moves, not " + moves.size());
        }
        int columns = moves.size() > SHORT_SHEET ? 2 : 1;
        int rows = (moves.size() + columns - 1) / columns;
        var sheet = new BufferedImage(
                columns * MOVE_PIXELS - GAP_PIXELS, rows * ROW_PIXELS - GAP_PIXELS, BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < moves.size(); i++) {
            String move = moves.get(i);
            List<Integer> ticks = drill.keyTicks(move);
            for (int panel = 0; panel < PANELS; panel++) {
                painter.showBoxes(panel == 1);
                int tick = ticks.get(panel);
                BufferedImage picture =
                        painter.paint(drill.seek(move, tick), (panel == 0 ? move + ", tick " : "") + tick);
                int x = i % columns * MOVE_PIXELS + panel * PANEL_PIXELS;
                sheet.getRaster().setRect(x, i / columns * ROW_PIXELS, picture.getRaster());
            }
        }
        return sheet;
    }
}
