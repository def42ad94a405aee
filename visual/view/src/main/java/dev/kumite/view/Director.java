package dev.kumite.view;

import dev.kumite.anim.graph.Layers;
import dev.kumite.anim.graph.Tier;
import dev.kumite.core.Simulation;
import dev.kumite.fight.Body;
import dev.kumite.fight.Move;
import dev.kumite.fight.Status;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.HitKind;
import dev.kumite.fight.define.JumpDef;
import dev.kumite.fight.define.Posture;
import dev.kumite.view.internal.look.Acting;
import dev.kumite.view.internal.look.Reaction;
import dev.kumite.view.internal.look.Take;
import dev.kumite.view.look.Bearing;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Decides from a body's state alone which clips it shows, and at what moments, and lays them in their layers. */
final class Director {
    /** The longest that one clip takes to give way to another. */
    static final int MAX_FADE_TICKS = 5;

    private static final int QUICK_FADE_TICKS = 2;
    private static final float TICK_SECONDS = 1f / Simulation.TICKS_PER_SECOND;

    /** The most stun that is still light, and still medium. Blocks count as this much longer. */
    private static final int LIGHT_TICKS = 16;

    private static final int MEDIUM_TICKS = 21;
    private static final int BLOCK_ALLOWANCE_TICKS = 5;
    private static final int CRUMPLE_TICKS = 36;
    private static final float LAUNCH_SPEED = 16;
    private static final float OVERHEAD_CM = 150;

    private final Body body;
    private final Acting acting;
    private final Wound wound;
    private final float jumpSpeed;
    private final IdentityHashMap<Move, @Nullable Take> moves = new IdentityHashMap<>();
    private final Map<String, Take> stances = new HashMap<>();

    /** The clip that lies uppermost, and its moment. */
    Take take;

    float seconds;

    /** How long it may take to give way to that clip. */
    int fadeTicks;

    /** The move that the clip acts out. */
    @Nullable
    Move move;

    Director(Body body, Acting acting, Wound wound) {
        this.body = body;
        this.acting = acting;
        this.wound = wound;
        jumpSpeed = Math.max(
                1,
                Ease.centimetres(
                        body.fighter().definition().get(FighterDef.JUMP).fixed(JumpDef.UP)));
        take = acting.of(Bearing.STAND);
        body.fighter().moves().forEach(each -> moves.put(each, acting.of(body.fighter(), each)));
        for (String stance : body.fighter().definition().get(FighterDef.STANCES).keySet()) {
            Take own = acting.named("stance-" + stance);
            if (own != null) {
                stances.put(stance, own);
            }
        }
        // Baking now keeps it out of the match.
        Stream.concat(moves.values().stream(), stances.values().stream())
                .filter(Objects::nonNull)
                .forEach(Take::clip);
        acting.bakeStates(body.fighter());
    }

    /**
     * Begins the layers and fills them.
     *
     * @param velocity is the body's, in its own space
     */
    void direct(Layers layers, Moment moment, Vector3fc velocity) {
        move = null;
        fadeTicks = MAX_FADE_TICKS;
        getAbout(moment, velocity);
        take.clip().sample(seconds, layers.begin());
        Take stance = stances.get(body.stance());
        if (stance != null && body.status() == Status.STAND && !moment.isDecided()) {
            take.clip().sample(seconds, layers.neutralStance());
            play(stance, moment.ticks());
            take.clip().sample(seconds, layers.stance().show(1));
        }
        if (act(velocity)) {
            take.clip().sample(seconds, layers.action(Layers.Slot.FULL_BODY).show(1));
        }
        if (react(velocity)) {
            take.clip().sample(seconds, layers.hitReaction().show(1));
        }
    }

    private void getAbout(Moment moment, Vector3fc velocity) {
        if (body.posture() == Posture.AIRBORNE) {
            Bearing jump =
                    velocity.x() > 1 ? Bearing.JUMP_FORWARD : velocity.x() < -1 ? Bearing.JUMP_BACK : Bearing.JUMP;
            scrub(acting.of(jump), 0.5f - velocity.y() / (2 * jumpSpeed));
        } else if (body.status() == Status.WALK) {
            walk(acting.of(velocity.x() < -1 ? Bearing.WALK_BACK : Bearing.WALK), velocity);
        } else if (body.status() == Status.PRE_JUMP || body.status() == Status.LANDING) {
            fit(acting.of(body.status() == Status.LANDING ? Bearing.LAND : Bearing.PRE_JUMP));
        } else if (moment.isDecided() && body.status().isFree()) {
            play(acting.of(moment.won() ? Bearing.WIN : Bearing.LOSE), moment.decidedTicks());
        } else {
            play(acting.of(body.posture() == Posture.CROUCHING ? Bearing.CROUCH : Bearing.STAND), moment.ticks());
            fadeTicks = body.posture() == Posture.CROUCHING ? 3 : MAX_FADE_TICKS;
        }
    }

    private boolean act(Vector3fc velocity) {
        Move current = body.move();
        if (current != null && !moves.containsKey(current)) {
            // A fighter does not list the second halves of its plain throws.
            moves.put(current, acting.of(body.fighter(), current));
        }
        Take own = current == null ? null : moves.get(current);
        if (current == null || own == null) {
            return false;
        }
        move = current;
        if (own.cycle().loops()) {
            walk(own, velocity);
        } else {
            take = own;
            seconds = own.during(current, body.moveTick());
        }
        fadeTicks = current.startup() == 0 ? 3 : Math.min(3, current.startup() - 1);
        return true;
    }

    private boolean react(Vector3fc velocity) {
        int stunTicks = body.statusTicks() + body.stunLeft();
        boolean airborne = body.posture() == Posture.AIRBORNE;
        boolean crouching = body.posture() == Posture.CROUCHING;
        Status status = body.status();
        if (status == Status.THROWN) {
            Take asked = acting.named(body.heldPose());
            scrub(asked == null ? acting.of(Bearing.HELD) : asked, Ease.centimetres(body.y()) / OVERHEAD_CM);
        } else if (status.isReeling() && airborne) {
            Tier tier = status == Status.KO ? Tier.KNOCKDOWN : Tier.LAUNCHER;
            scrub(choose(Reaction.AIRBORNE, tier), 0.5f - velocity.y() / (2 * LAUNCH_SPEED));
        } else if (status == Status.HITSTUN && body.posture() != Posture.DOWNED) {
            fit(choose(crouching ? Reaction.CROUCHING : wound.place(), tierOf(stunTicks)));
        } else if (status.isReeling()) {
            play(acting.of(Bearing.DOWN), body.statusTicks());
            fadeTicks = 3;
        } else if (status == Status.BLOCKSTUN) {
            Reaction block = airborne ? Reaction.BLOCK_AIR : crouching ? Reaction.BLOCK_LOW : Reaction.BLOCK_HIGH;
            fit(choose(block, tierOf(stunTicks + BLOCK_ALLOWANCE_TICKS)));
        } else if (status == Status.WAKE_UP) {
            fit(choose(Reaction.WAKE_UP, Tier.KNOCKDOWN));
        } else if (isParrying(body)) {
            scrub(choose(Reaction.PARRY, Tier.MEDIUM), 1 - body.hitstop() / (float) LIGHT_TICKS);
            fadeTicks = QUICK_FADE_TICKS;
        } else {
            return false;
        }
        move = null;
        return true;
    }

    static boolean isParrying(Body body) {
        return body.hitstop() > 0 && (body.parries(HitKind.STRIKE) || body.parries(HitKind.PROJECTILE));
    }

    private Take choose(Reaction reaction, Tier tier) {
        return acting.of(reaction, body.stance(), tier);
    }

    static Tier tierOf(int stunTicks) {
        if (stunTicks >= CRUMPLE_TICKS) {
            return Tier.KNOCKDOWN;
        }
        return stunTicks <= LIGHT_TICKS ? Tier.LIGHT : stunTicks <= MEDIUM_TICKS ? Tier.MEDIUM : Tier.HEAVY;
    }

    private void walk(Take walk, Vector3fc velocity) {
        if (walk.cycle().strideCm() == 0) {
            play(walk, body.statusTicks());
        } else {
            take = walk;
            seconds = Gait.phase(body, walk.cycle(), velocity) * walk.clip().duration();
        }
    }

    private void play(Take next, int ticks) {
        take = next;
        seconds = next.after(ticks * (double) TICK_SECONDS);
    }

    /** Spreads a clip over a status that has a timer. */
    private void fit(Take next) {
        scrub(next, body.statusTicks() / (body.statusTicks() + body.stunLeft() + 1f));
        fadeTicks = QUICK_FADE_TICKS;
    }

    private void scrub(Take next, float share) {
        take = next;
        seconds = Ease.unit(share) * next.clip().duration();
    }
}
