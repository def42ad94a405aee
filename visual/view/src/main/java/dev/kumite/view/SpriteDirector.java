package dev.kumite.view;

import dev.kumite.anim.graph.Tier;
import dev.kumite.fight.Body;
import dev.kumite.fight.Move;
import dev.kumite.fight.Status;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.Posture;
import dev.kumite.view.internal.look.Action;
import dev.kumite.view.internal.look.Reaction;
import dev.kumite.view.internal.look.Reel;
import dev.kumite.view.internal.look.SpriteAnimation;
import dev.kumite.view.internal.look.SpriteLook;
import dev.kumite.view.sprite.SpriteFrame;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Decides from a body's state which frame it shows. Only turning, crouching down and standing up, of which the state keeps
 * no trace, go by what it saw on the tick before.
 */
final class SpriteDirector {
    // From light to heavy.
    private static final List<Action> HIGH = List.of(Action.HIT_HIGH, Action.HIT_HIGH_MEDIUM, Action.HIT_HIGH_HEAVY);
    private static final List<Action> LOW = List.of(Action.HIT_LOW, Action.HIT_LOW_MEDIUM, Action.HIT_LOW_HEAVY);
    private static final List<Action> CROUCHING =
            List.of(Action.HIT_CROUCHING, Action.HIT_CROUCHING_MEDIUM, Action.HIT_CROUCHING_HEAVY);

    /** Centimetres a tick, below which a body counts as going neither ahead nor back. */
    private static final float DRIFT = 0.5f;

    private final Body body;
    private final SpriteLook look;
    private final Moment moment;
    private final Wound wound;
    private final float gravity;
    private final IdentityHashMap<Move, Reel> reels = new IdentityHashMap<>();
    private final Function<Move, Reel> reelOf;
    private final Map<String, SpriteAnimation> stances = new HashMap<>();

    private @Nullable Status lastStatus;
    private boolean facedRight;
    private @Nullable Action change;
    private int changeTick;

    SpriteDirector(Body body, SpriteLook look, Moment moment, Wound wound) {
        this.body = body;
        this.look = look;
        this.moment = moment;
        this.wound = wound;
        gravity = Ease.centimetres(Math.max(1, body.fighter().definition().fixed(FighterDef.GRAVITY)));
        reelOf = move -> Reel.ofMove(look, body.fighter(), move);
        body.fighter().moves().forEach(move -> reels.computeIfAbsent(move, reelOf));
        for (String stance : body.fighter().definition().get(FighterDef.STANCES).keySet()) {
            stances.put(stance, look.animations().getOrDefault("stance-" + stance, look.of(Action.STAND)));
        }
    }

    void cut() {
        lastStatus = null;
        change = null;
    }

    /** Returns the frame for now, given the body's velocity in its own space. Call it once a tick. */
    SpriteFrame direct(Vector3fc velocity) {
        moment.update();
        noteChange();
        SpriteFrame frame = react(velocity);
        if (frame == null) {
            frame = act();
        }
        if (frame != null) {
            return frame;
        }
        return body.posture() == Posture.AIRBORNE ? fly(velocity) : getAbout(velocity);
    }

    private void noteChange() {
        Status status = body.status();
        boolean crouching = status == Status.CROUCH;
        if (lastStatus != null && body.facingRight() != facedRight) {
            begin(crouching ? Action.CROUCH_TURN : Action.TURN);
        } else if (crouching && (lastStatus == Status.STAND || lastStatus == Status.WALK)) {
            begin(Action.CROUCH_DOWN);
        } else if (status == Status.STAND && lastStatus == Status.CROUCH) {
            begin(Action.STAND_UP);
        } else if (status != lastStatus) {
            change = null;
        }
        lastStatus = status;
        facedRight = body.facingRight();
    }

    private void begin(Action action) {
        change = action;
        changeTick = moment.ticks();
    }

    private @Nullable SpriteFrame react(Vector3fc velocity) {
        Status status = body.status();
        Posture posture = body.posture();
        if (status == Status.THROWN) {
            return look.animations()
                    .getOrDefault(body.heldPose(), look.of(Action.HELD))
                    .after(body.statusTicks());
        } else if (status.isReeling() && posture == Posture.AIRBORNE) {
            return arc(Action.HIT_AIR, Action.FALL, velocity);
        } else if (status == Status.HITSTUN) {
            return posture == Posture.DOWNED ? play(Action.HIT_DOWN) : fit(flinch());
        } else if (status.isReeling()) {
            return play(status == Status.KO ? Action.KO : Action.DOWN);
        } else if (status == Status.BLOCKSTUN) {
            Action grounded = posture == Posture.CROUCHING ? Action.BLOCK_LOW : Action.BLOCK_HIGH;
            return fit(posture == Posture.AIRBORNE ? Action.BLOCK_AIR : grounded);
        } else if (status == Status.WAKE_UP) {
            return fit(Action.GET_UP);
        } else if (Director.isParrying(body) && look.has(Action.PARRY)) {
            SpriteAnimation parry = look.of(Action.PARRY);
            return parry.after(parry.ticks() - body.hitstop());
        }
        return null;
    }

    private Action flinch() {
        Tier tier = Director.tierOf(body.statusTicks() + body.stunLeft());
        List<Action> place =
                body.posture() == Posture.CROUCHING ? CROUCHING : wound.place() == Reaction.HEAD ? HIGH : LOW;
        return place.get(tier == Tier.LIGHT ? 0 : tier == Tier.MEDIUM ? 1 : 2);
    }

    private @Nullable SpriteFrame act() {
        Move move = body.move();
        if (move == null) {
            return null;
        }
        // The move's tick stands still while it waits to land.
        int elapsed =
                body.moveTick() > move.duration() ? Math.max(move.duration(), body.statusTicks()) : body.moveTick() - 1;
        return reels.computeIfAbsent(move, reelOf).after(elapsed);
    }

    private SpriteFrame fly(Vector3fc velocity) {
        if (Math.abs(velocity.x()) < DRIFT) {
            return arc(Action.JUMP, Action.DESCEND, velocity);
        }
        return velocity.x() > 0
                ? arc(Action.JUMP_FORWARD, Action.DESCEND_FORWARD, velocity)
                : arc(Action.JUMP_BACK, Action.DESCEND_BACK, velocity);
    }

    /** The speed of a fall tells how long ago it began. */
    private SpriteFrame arc(Action rising, Action falling, Vector3fc velocity) {
        return velocity.y() < 0 && look.has(falling)
                ? look.of(falling).after(Math.min(body.statusTicks(), (int) (-velocity.y() / gravity)))
                : play(rising);
    }

    private SpriteFrame getAbout(Vector3fc velocity) {
        Status status = body.status();
        if (status == Status.PRE_JUMP || status == Status.LANDING) {
            return fit(status == Status.LANDING ? Action.LAND : Action.PRE_JUMP);
        } else if (moment.isDecided() && status.isFree()) {
            return look.of(moment.won() ? Action.WIN : Action.LOSE).after(moment.decidedTicks());
        } else if (isPlaying(Action.INTRO, moment.introTicks())) {
            return look.of(Action.INTRO).after(moment.introTicks());
        } else if (change != null && status.isFree() && isPlaying(change, moment.ticks() - changeTick)) {
            return look.of(change).after(moment.ticks() - changeTick);
        } else if (body.posture() == Posture.CROUCHING) {
            return play(Action.CROUCH);
        } else if (status == Status.WALK || status == Status.DASH) {
            return play(velocity.x() < -DRIFT ? Action.WALK_BACK : Action.WALK);
        }
        return stances.getOrDefault(body.stance(), look.of(Action.STAND))
                .after(body.statusTicks() + moment.stillTicks());
    }

    private boolean isPlaying(Action once, int elapsed) {
        return look.has(once) && elapsed >= 0 && elapsed < look.of(once).ticks();
    }

    private SpriteFrame play(Action action) {
        return look.of(action).after(body.statusTicks());
    }

    /** Spreads an animation over a status that has a timer. */
    private SpriteFrame fit(Action action) {
        return look.of(action).within(body.statusTicks(), body.statusTicks() + body.stunLeft() + 1);
    }
}
