package dev.kumite.game.internal.hall;

import dev.kumite.lobby.Puppets;
import dev.kumite.view.PosedModel;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3fc;

/**
 * Decides who is drawn, how well, and how often they are posed. Those nearest the player get the most, so a frame's cost
 * grows slowly with the crowd. Allocates only when more are in sight than ever before.
 */
public final class Crowd {
    /** This many are posed on every tick, and have outlines, their own shadows and name plates. */
    public static final int NEAR = 20;

    /** Up to this many are posed on every second tick, and the rest on every fourth. */
    static final int MIDDLING = 64;

    /** At low quality no more than this many are drawn. */
    public static final int MOST_AT_LOW_QUALITY = 32;

    /** Those out of sight are posed this seldom, which keeps their actions from piling up. */
    static final int SLOWEST_TICKS = 30;

    /** Those in sight, nearest first. */
    public final List<Figure> seen = new ArrayList<>();

    /** The bodies to draw in full. */
    public final List<PosedModel> near = new ArrayList<>();

    /** The bodies to draw plainly. */
    public final List<PosedModel> far = new ArrayList<>();

    private final Puppets<Figure> figures;
    private int ticks;

    /** Takes those in the room. */
    public Crowd(Puppets<Figure> figures) {
        this.figures = figures;
    }

    /** Lets a tick pass, whether or not the hall is on the screen. */
    public void tick() {
        ticks++;
        for (int i = 0; i < figures.size(); i++) {
            figures.get(i).age();
            if ((ticks + i) % SLOWEST_TICKS == 0) {
                figures.get(i).pose(SLOWEST_TICKS / 2);
            }
        }
    }

    /** Fills the lists for a frame, and poses those whose turn it is. Low quality draws only the nearest. */
    public void gather(HallCamera camera, Vector3fc player, boolean lowQuality) {
        seen.clear();
        near.clear();
        far.clear();
        for (int i = 0; i < figures.size(); i++) {
            if (camera.sees(figures.get(i).feet())) {
                insert(figures.get(i), player);
            }
        }
        for (int rank = 0; rank < Math.min(seen.size(), lowQuality ? MOST_AT_LOW_QUALITY : seen.size()); rank++) {
            Figure figure = seen.get(rank);
            int every = rank < NEAR ? 1 : rank < MIDDLING ? 2 : 4;
            // By number, so that not all of them fall due in one frame.
            figure.pose((ticks + figure.id()) % every == 0 ? 1 : every);
            (rank < NEAR ? near : far).add(figure.avatar().shown());
        }
    }

    private void insert(Figure figure, Vector3fc player) {
        figure.distance = figure.feet().distanceSquared(player);
        int at = seen.size();
        while (at > 0 && seen.get(at - 1).distance > figure.distance) {
            at--;
        }
        seen.add(at, figure);
    }
}
