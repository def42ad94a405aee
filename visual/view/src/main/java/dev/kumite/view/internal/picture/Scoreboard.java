package dev.kumite.view.internal.picture;

import dev.kumite.core.Simulation;
import dev.kumite.fight.Body;
import dev.kumite.fight.Match;
import dev.kumite.fight.Player;
import dev.kumite.fight.Rules;
import dev.kumite.fight.part.Meters;
import dev.kumite.view.MatchView;
import dev.kumite.view.PlayerCues;
import dev.kumite.view.internal.colour.Colours;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.Optional;

/** Draws health, meter, score, clock and announcements over a picture, which it takes to be 640 units wide. */
public final class Scoreboard {
    private static final float WIDTH = 640;
    private static final float MARGIN = 16;
    private static final float BAR = 270;
    private static final float ROW = 38;

    private static final int HEALTH = 0xffd23f;
    private static final int TRAIL = 0xd8382e;
    private static final int METER = 0x4cc3ff;
    private static final FontRenderContext SMOOTH = new FontRenderContext(null, true, true);
    private static final Optional<Font> FONT = systemFont();

    private final Graphics2D pen;
    private final MatchView view;

    private Scoreboard(Graphics2D pen, MatchView view) {
        this.pen = pen;
        this.view = view;
    }

    public static boolean hasFont() {
        return FONT.isPresent();
    }

    /** A bare server has no font, or not the libraries that read one, and Java reports that in several ways. */
    private static Optional<Font> systemFont() {
        try {
            var font = new Font(Font.SANS_SERIF, Font.BOLD, 1);
            font.createGlyphVector(SMOOTH, "A").getOutline();
            return Optional.of(font);
        } catch (RuntimeException | InternalError | LinkageError missing) {
            return Optional.empty();
        }
    }

    /** Writes a line in a picture's top left corner, if there is a font. */
    public static void caption(String text, float size, BufferedImage picture) {
        FONT.ifPresent(font -> {
            Graphics2D pen = picture.createGraphics();
            pen.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
            pen.setFont(font.deriveFont(size));
            pen.setColor(new Color(Colours.INK));
            pen.drawString(text, size / 2, 1.3f * size);
            pen.dispose();
        });
    }

    public static void draw(MatchView view, BufferedImage picture) {
        Graphics2D pen = picture.createGraphics();
        float scale = picture.getWidth() / WIDTH;
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        pen.scale(scale, scale);
        new Scoreboard(pen, view).draw(picture.getHeight() / scale);
        pen.dispose();
    }

    private void draw(float height) {
        Match match = view.match();
        int onTheLeft = (match.playerCount() + 1) / 2;
        for (Player player : match.players()) {
            int slot = player.slot();
            panel(player, slot < onTheLeft ? 0 : 1, slot % onTheLeft, onTheLeft);
        }
        int ticksLeft = match.rounds().ticksLeft();
        if (ticksLeft >= 0) {
            String seconds =
                    Integer.toString((ticksLeft + Simulation.TICKS_PER_SECOND - 1) / Simulation.TICKS_PER_SECOND);
            write(seconds, 26, new Place(WIDTH / 2, 30, 0.5f, 54), Colours.WHITE);
        }
        float line = height * (0.42f + 0.42f * view.victory().closeness());
        write(view.banner().text(), 44, new Place(WIDTH / 2, line, 0.5f, WIDTH - 2 * MARGIN), HEALTH);
        Place foot = new Place(WIDTH / 2, height * 0.95f, 0.5f, WIDTH - 2 * MARGIN);
        write(view.victory().caption(), 16, foot, Colours.WHITE);
    }

    /** The side is 0 for the left and 1 for the right. */
    private void panel(Player player, int side, int row, int rows) {
        Body body = player.body();
        PlayerCues cues = view.cues(player.slot());
        Meters meters = player.meters();
        int meter = meters.indexOf(Rules.SUPER);
        float top = 12 + row * ROW;
        float edge = side == 0 ? MARGIN : WIDTH - MARGIN;
        outlined(bar(side, top, 15, 1), Colours.INK, 3);
        fill(bar(side, top, 10, cues.trail()), TRAIL);
        fill(bar(side, top, 10, body.health() / (float) body.fighter().maxHealth()), HEALTH);
        fill(bar(side, top + 12, 3, meters.value(meter) / (float) Math.max(1, meters.max(meter))), METER);
        int named = Colours.mix(view.colour(player), Colours.WHITE, 0.55f);
        write(body.fighter().name(), 12, new Place(edge, top + 30, side, BAR * 0.7f), named);
        for (int win = 0; win < Math.min(6, view.match().rounds().wins(player.team())); win++) {
            float x = edge + (1 - 2 * side) * (BAR - 5 - win * 12);
            outlined(new Ellipse2D.Float(x - 4, top + 21, 8, 8), HEALTH, 3);
        }
        float below = 44 + (rows + row) * ROW;
        if (cues.comboHits() > 0) {
            write(cues.comboHits() + " HITS", 20, new Place(edge, below, side, BAR), HEALTH);
        }
        write(cues.notice(), 12, new Place(edge, below + 16, side, BAR), Colours.WHITE);
    }

    /** A bar empties toward the middle of the picture. */
    private static Shape bar(int side, float top, float height, float share) {
        float length = BAR * Math.max(0, Math.min(1, share));
        return new Rectangle2D.Float(side == 0 ? MARGIN + BAR - length : WIDTH - MARGIN - BAR, top, length, height);
    }

    /** Where words go: {@code align} is the share of them that lies left of x, and they shrink to fit the room. */
    private record Place(float x, float baseline, float align, float room) {}

    private void write(String text, float size, Place place, int colour) {
        if (FONT.isEmpty() || text.isEmpty()) {
            return;
        }
        Shape words =
                FONT.get().deriveFont(size).createGlyphVector(SMOOTH, text).getOutline();
        double width = words.getBounds2D().getMaxX();
        double shrink = Math.min(1, place.room / width);
        var move = new AffineTransform(shrink, 0, 0, shrink, place.x - width * shrink * place.align, place.baseline);
        outlined(move.createTransformedShape(words), colour, 1.5f + size / 10);
    }

    private void outlined(Shape shape, int colour, float thickness) {
        fill(
                new BasicStroke(thickness, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND).createStrokedShape(shape),
                Colours.INK);
        fill(shape, colour);
    }

    private void fill(Shape shape, int colour) {
        pen.setColor(new Color(colour));
        pen.fill(shape);
    }
}
