package dev.kumite.lab.bot;

import dev.kumite.core.Fixed;
import dev.kumite.fight.Body;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Move;
import dev.kumite.fight.contact.Box;
import dev.kumite.fight.contact.Hit;
import dev.kumite.fight.define.HitKind;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.define.Posture;
import dev.kumite.fight.define.TeamAction;
import dev.kumite.fight.define.VelocityDef;
import dev.kumite.fight.define.WindowDef;
import dev.kumite.fight.part.Meters;
import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Scalar.Decimal;
import dev.kumite.fight.spec.Spec;
import dev.kumite.input.Command;
import dev.kumite.input.Trace;
import dev.kumite.lab.internal.Charge;
import java.util.List;
import java.util.Optional;

/** What a bot knows of one move: how to enter it, what it is for and where it reaches. Immutable. */
final class Skill {
    /** What a bot uses a move for. */
    enum Use {
        STRIKE,
        THROW,
        SHOT,
        DASH,
        JUMP,
        ASSIST,
        SWAP,
        /** It starts from stun or from the floor. */
        ESCAPE,
        /** A stance, a parry or anything else that is worth a try now and then. */
        TRICK
    }

    private static final int SHOT_REACH = Fixed.of(900);
    private static final int SHOT_TOP = Fixed.of(130);

    /** What a move is taken to be worth when its hits do not say: a shot, a scripted throw or a formula. */
    private static final int USUAL_DAMAGE = 700;

    final Move move;
    final Use use;
    final Trace trace;

    /** The ticks at the start of its trace that are a charge, or 0. */
    final int chargeTicks;

    /** The ticks from the first input after any charge until the one on which the move starts. */
    final int entryTicks;

    /** How far forward the fighter goes during the whole move. */
    final int travel;

    /** From where the fighter's centre starts to the far edge of its furthest hit. */
    final int reach;

    // The heights between which it hits.
    final int bottom;
    final int top;

    /** In {@linkplain Odds#WHOLE_BAR ten-thousandths} of its own fighter's health. */
    final int damage;

    /** Roughly its frame advantage on block. */
    final int onBlock;

    final boolean isLow;
    final boolean isOverhead;
    final boolean isInvulnerable;
    final boolean isSpecial;
    final boolean hasCost;

    /** Whether it cancels into another attack. */
    final boolean leadsOn;

    private final boolean followsUp;
    private final String stance;

    Skill(Fighter fighter, Move move, Command command) {
        this.move = move;
        Spec<MoveDef> spec = move.definition();
        List<Spec<WindowDef>> windows = spec.get(MoveDef.TIMELINE);
        List<Hit> hits = move.hits();
        List<Box> boxes = hits.stream().flatMap(hit -> hit.boxes().stream()).toList();
        trace = command.example(fighter.rules().buttons());
        chargeTicks = Charge.ticksIn(trace);
        entryTicks = trace.length() - chargeTicks - 1;
        travel = travel(move, VelocityDef.X, move.duration());
        use = use(move, windows, travel);
        boolean shot = use == Use.SHOT;
        int front = boxes.stream().mapToInt(box -> box.x() + box.width()).max().orElse(0);
        reach = shot ? SHOT_REACH : travel(move, VelocityDef.X, move.lastActive()) + front;
        bottom = boxes.stream().mapToInt(Box::y).min().orElse(0);
        top = boxes.stream().mapToInt(box -> box.y() + box.height()).max().orElse(SHOT_TOP)
                + travel(move, VelocityDef.Y, move.lastActive());
        long power = hits.stream().mapToLong(Hit::power).sum() * Odds.WHOLE_BAR / fighter.maxHealth();
        damage = power == 0 ? USUAL_DAMAGE : (int) Math.min(Odds.WHOLE_BAR, power);
        onBlock = hits.isEmpty() ? 0 : hits.get(0).blocked().stunTicks() - (move.duration() - move.startup());
        isLow = !hits.isEmpty() && !hits.get(0).isBlockedBy(Posture.STANDING);
        isOverhead = !hits.isEmpty() && !hits.get(0).isBlockedBy(Posture.CROUCHING);
        isInvulnerable = windows.stream()
                .flatMap(window -> window.get(WindowDef.INVULNERABLE).stream())
                .anyMatch(kind -> kind.equalsIgnoreCase("all") || kind.equalsIgnoreCase("strike"));
        hasCost = !spec.get(MoveDef.COST).isEmpty();
        isSpecial = hasCost || command.hasMotion() || move.tags().contains("special");
        leadsOn = fighter.moves().stream()
                .anyMatch(next -> next.startup() > 0
                        && move.cancelsInto(next)
                        && next.definition().get(MoveDef.COST).isEmpty());
        followsUp = spec.get(MoveDef.FOLLOW_UP);
        stance = spec.find(MoveDef.STANCE).orElse("");
    }

    private static int travel(Move move, Key<VelocityDef, Decimal> axis, int untilTick) {
        long distance = 0;
        for (Spec<WindowDef> window : move.definition().get(MoveDef.TIMELINE)) {
            int first = window.find(WindowDef.AT).orElse(1);
            int last = window.find(WindowDef.TO).orElse(window.has(WindowDef.AT) ? first : move.duration());
            long speed = window.find(WindowDef.VELOCITY)
                    .map(velocity -> velocity.fixed(axis, 0))
                    .orElse(0);
            distance += speed * Math.max(0, Math.min(last, untilTick) - first + 1);
        }
        return (int) Math.max(-SHOT_REACH, Math.min(SHOT_REACH, distance));
    }

    private static Use use(Move move, List<Spec<WindowDef>> windows, int travel) {
        Optional<TeamAction> team = windows.stream()
                .flatMap(window -> window.find(WindowDef.TEAM).stream())
                .findFirst();
        if (team.isPresent()) {
            return team.get() == TeamAction.SWAP ? Use.SWAP : Use.ASSIST;
        }
        if (!move.startsOnGround() && !move.startsInAir()) {
            return Use.ESCAPE;
        }
        if (windows.stream().anyMatch(window -> window.has(WindowDef.SPAWN))) {
            return Use.SHOT;
        }
        if (!move.hits().isEmpty()) {
            return move.hits().get(0).kind() == HitKind.THROW ? Use.THROW : Use.STRIKE;
        }
        if (move.tags().contains("jump")) {
            return Use.JUMP;
        }
        return move.tags().contains("dash") && travel > 0 ? Use.DASH : Use.TRICK;
    }

    /** Returns whether it needs a charge, a stance or another move first. */
    boolean isSeldomReady() {
        return chargeTicks > 0 || followsUp || !(stance.isEmpty() || stance.equals("any"));
    }

    boolean isAttack() {
        return use == Use.STRIKE || use == Use.THROW || use == Use.SHOT;
    }

    /** Returns whether the body could start it, as a cancel of its move or once it is free. */
    boolean suits(Body body, boolean asCancel) {
        Move current = body.move();
        boolean placed = use == Use.ESCAPE || (body.isGrounded() ? move.startsOnGround() : move.startsInAir());
        return placed
                && (asCancel ? current != null && current.cancelsInto(move) : !followsUp)
                && (stance.equals(body.stance()) || stance.equals("any"))
                && isAffordable(body.meters());
    }

    private boolean isAffordable(Meters meters) {
        for (int meter = 0; hasCost && meter < meters.count(); meter++) {
            if (meters.value(meter) < move.cost(meters.name(meter))) {
                return false;
            }
        }
        return true;
    }

    /** Returns whether it spends from a meter that is full, and so gains nothing by being saved. */
    boolean spendsSurplus(Meters meters) {
        for (int meter = 0; hasCost && meter < meters.count(); meter++) {
            if (meters.value(meter) == meters.max(meter) && move.cost(meters.name(meter)) > 0) {
                return true;
            }
        }
        return false;
    }
}
