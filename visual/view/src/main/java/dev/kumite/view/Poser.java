package dev.kumite.view;

import dev.kumite.fight.Body;
import dev.kumite.fight.Move;
import dev.kumite.fight.Status;
import dev.kumite.fight.define.Posture;
import dev.kumite.view.Pose.Side;
import java.util.IdentityHashMap;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Chooses a body's pose on each tick, and eases it from the last so that nothing pops. */
final class Poser {
    private static final float EASE = 0.45f;
    private static final float STRIDE = 78;
    private static final float DASH_SPEED = 5;
    private static final int TICKS_TO_RISE = 20;

    private final Body body;
    private final float scale;
    private final IdentityHashMap<Move, Strike> strikes = new IdentityHashMap<>();
    private final Striking striking = new Striking();
    private final Pose wanted = new Pose();
    private final Pose shown = new Pose().set(Poses.STAND);
    private @Nullable Strike out;
    private float walked;

    Poser(Body body, float scale) {
        this.body = body;
        this.scale = scale;
        body.fighter().moves().forEach(move -> strikes.put(move, Strike.of(move)));
    }

    /** Returns the strike that is at full stretch on this tick, if one is. */
    @Nullable
    Strike out() {
        return out;
    }

    /**
     * Returns this tick's pose.
     *
     * @param step how far the body moved since the last tick, in its own terms
     */
    Pose next(int tick, Vector3fc step, boolean won) {
        walked = body.status() == Status.WALK ? walked : 0;
        out = null;
        wanted.set(posture());
        switch (body.status()) {
            case STAND, CROUCH -> rest(tick, won);
            case WALK -> walk(step);
            case DASH -> dash(step);
            case PRE_JUMP, LANDING -> wanted.set(Poses.DIP);
            case AIR -> {}
            case MOVE -> act(step);
            case BLOCKSTUN -> guard();
            case HITSTUN -> reel();
            case THROWN -> wanted.set(Poses.HELD);
            case KNOCKDOWN, KO -> wanted.set(body.y() > 0 ? Poses.FLUNG : Poses.LYING);
            case WAKE_UP -> rise();
        }
        return shown.toward(wanted, out == null ? EASE : 1);
    }

    private Pose posture() {
        return switch (body.posture()) {
            case STANDING -> Poses.STAND;
            case CROUCHING -> Poses.CROUCH;
            case AIRBORNE -> Math.abs(Ease.centimetres(body.velocityY())) > 12 ? Poses.LEAP : Poses.TUCK;
            case DOWNED -> Poses.LYING;
        };
    }

    private void rest(int tick, boolean won) {
        if (won) {
            wanted.set(Poses.TRIUMPH);
        }
        float breath = Ease.sin(tick * 0.11f);
        wanted.hips.y += breath * 1.6f;
        wanted.hand(Side.LEAD).y += breath * 1.4f;
    }

    private void walk(Vector3fc step) {
        float distance = Math.max(step.length(), 1e-3f);
        walked = (walked + distance / STRIDE) % 1;
        float swing = Ease.sin(walked * Ease.TURN) * 17 / distance;
        float lift = Ease.cos(walked * Ease.TURN) * 9;
        wanted.foot(Side.LEAD).add(step.x() * swing - 6, Math.max(0, lift), step.z() * swing);
        wanted.foot(Side.REAR).add(8 - step.x() * swing, Math.max(0, -lift), -step.z() * swing);
        wanted.lean += 4 * step.x() / distance;
    }

    private void dash(Vector3fc step) {
        wanted.set(step.x() < 0 ? Poses.BACK_DASH : Math.abs(step.z()) > step.x() ? Poses.DIP : Poses.DASH);
    }

    private void act(Vector3fc step) {
        Move move = body.move();
        if (move == null) {
            return;
        }
        Strike strike = strikes.get(move);
        if (strike != null && move.startup() > 0) {
            out = striking.act(body, move, strike, scale, wanted) ? strike : null;
        } else if (Math.abs(step.x()) + Math.abs(step.z()) > DASH_SPEED) {
            dash(step);
        } else if (move.tags().contains("taunt") || move.name().equals("taunt")) {
            wanted.set(Poses.TRIUMPH);
        } else {
            guard();
        }
    }

    private void guard() {
        wanted.hands(24, 14, 22, 4);
        wanted.hand(Side.REAR).z = 6;
        wanted.hips.x -= 7;
        wanted.twist = 22;
    }

    private void reel() {
        if (body.posture() == Posture.AIRBORNE) {
            wanted.set(Poses.FLUNG);
            return;
        }
        float force = Ease.unit(0.35f + body.stunLeft() / 14f);
        wanted.hands(30, -26, -4, -38);
        wanted.lean -= 36 * force;
        wanted.hips.x -= 5 * force;
        wanted.twist = 15;
    }

    private void rise() {
        float risen = body.statusTicks() / (float) TICKS_TO_RISE;
        wanted.set(Poses.SITTING).toward(Poses.DIP, Ease.smooth(risen * 1.5f - 0.4f));
    }
}
