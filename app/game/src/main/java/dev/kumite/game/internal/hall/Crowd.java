package dev.kumite.game.internal.hall;

import dev.kumite.anim.cloth.Detail;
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
    /** This many are posed on every tick, and have outlines, their own shadows, hair in the round and name plates. */
    public static final int NEAR = 20;

    /** Up to this many are posed on every second tick, and the rest on every fourth. */
    static final int MIDDLING = 64;

    /** At low quality no more than this many are drawn. */
    public static final int MOST_AT_LOW_QUALITY = 32;

    /** Those out of sight are posed this seldom, which keeps their actions from piling up. */
    static final int SLOWEST_TICKS = 30;

    /** Cloth is simulated for this many, within so many metres. */
    static final int SIMULATED = 8;

    static final float SIMULATED_METRES = 10;

    /** It is baked for the rest of this many, within so many metres, and off for all others. */
    static final int BAKED = 32;

    static final float BAKED_METRES = 20;

    /** Those in sight, nearest first. */
    public final List<Figure> seen = new ArrayList<>();

    /** The bodies to draw in full. */
    public final List<PosedModel> near = new ArrayList<>();

    /** The bodies to draw plainly. */
    public final List<PosedModel> far = new ArrayList<>();

    private final Puppets<Figure> figures;
    private Detail cloth = Detail.SIMULATED;
    private int ticks;

    /** Takes those in the room. */
    public Crowd(Puppets<Figure> figures) {
        this.figures = figures;
    }

    /** Sets the most work that goes into anybody's cloth. */
    public void setCloth(Detail most) {
        cloth = most;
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
            } else {
                figures.get(i).avatar().setCloth(Detail.OFF);
            }
        }
        for (int rank = 0; rank < Math.min(seen.size(), lowQuality ? MOST_AT_LOW_QUALITY : seen.size()); rank++) {
            Figure figure = seen.get(rank);
            int every = rank < NEAR ? 1 : rank < MIDDLING ? 2 : 4;
            figure.avatar().setCloth(clothOf(rank, figure.distance));
            figure.avatar().setDistant(rank >= NEAR);
            // By number, so that not all of them fall due in one frame.
            figure.pose((ticks + figure.id()) % every == 0 ? 1 : every);
            (rank < NEAR ? near : far).add(figure.avatar().shown());
        }
    }

    private Detail clothOf(int rank, float distanceSquared) {
        if (cloth == Detail.OFF || rank >= BAKED || distanceSquared > BAKED_METRES * BAKED_METRES) {
            return Detail.OFF;
        }
        return rank < SIMULATED && distanceSquared <= SIMULATED_METRES * SIMULATED_METRES ? cloth : Detail.BAKED;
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
