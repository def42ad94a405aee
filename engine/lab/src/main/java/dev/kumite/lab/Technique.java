package dev.kumite.lab;

import dev.kumite.core.Fixed;
import dev.kumite.fight.Body;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Move;
import dev.kumite.fight.contact.Box;
import dev.kumite.fight.define.HitKind;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.define.TeamAction;
import dev.kumite.fight.define.VelocityDef;
import dev.kumite.fight.define.WindowDef;
import dev.kumite.fight.part.Meters;
import dev.kumite.fight.spec.Spec;
import dev.kumite.input.Buttons;
import dev.kumite.input.Command;
import dev.kumite.input.Trace;
import java.util.List;
import java.util.Optional;

/** What a bot knows of one move: how to enter it, what it is for and how far it reaches. Immutable. */
final class Technique {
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

    /** An example that opens with one direction held this long is a charge. */
    private static final int LEAST_CHARGE = 8;

    private static final int SHOT_REACH = Fixed.of(900);
    private static final int OVER_HEAD = Fixed.of(175);

    final Move move;
    final Use use;
    final Trace trace;

    /** The ticks at the start of its trace that are a charge, or 0. */
    final int chargeTicks;

    /** How far forward the fighter goes during the whole move. */
    final int travel;

    /** From where the fighter's centre starts to the far edge of its furthest hit. */
    final int reach;

    final boolean hitsUpward;
    final boolean isSpecial;
    final boolean hasCost;
    private final boolean followsUp;
    private final String stance;

    Technique(Move move, Command command, Buttons buttons) {
        this.move = move;
        Spec<MoveDef> spec = move.definition();
        List<Spec<WindowDef>> windows = spec.get(MoveDef.TIMELINE);
        List<Box> boxes =
                move.hits().stream().flatMap(hit -> hit.boxes().stream()).toList();
        trace = command.example(buttons);
        chargeTicks = chargeTicks(trace);
        travel = travel(move, move.duration());
        use = use(move, windows, travel);
        reach = use == Use.SHOT
                ? SHOT_REACH
                : travel(move, move.lastActive())
                        + boxes.stream()
                                .mapToInt(box -> box.x() + box.width())
                                .max()
                                .orElse(0);
        hitsUpward = use == Use.STRIKE && boxes.stream().anyMatch(box -> box.y() + box.height() >= OVER_HEAD);
        hasCost = !spec.get(MoveDef.COST).isEmpty();
        isSpecial = hasCost || command.hasMotion() || move.tags().contains("special");
        followsUp = spec.get(MoveDef.FOLLOW_UP);
        stance = spec.find(MoveDef.STANCE).orElse("");
    }

    /** Returns the techniques of every move that has a command. */
    static Technique[] allOf(Fighter fighter) {
        return fighter.moves().stream()
                .flatMap(move -> move.command().stream()
                        .map(command ->
                                new Technique(move, command, fighter.rules().buttons())))
                .toArray(Technique[]::new);
    }

    private static int chargeTicks(Trace trace) {
        int ticks = 0;
        while (ticks < trace.length() && trace.held(ticks, true) == trace.held(0, true)) {
            ticks++;
        }
        return ticks >= LEAST_CHARGE && ticks < trace.length() ? ticks : 0;
    }

    private static int travel(Move move, int untilTick) {
        long distance = 0;
        for (Spec<WindowDef> window : move.definition().get(MoveDef.TIMELINE)) {
            int first = window.find(WindowDef.AT).orElse(1);
            int last = window.find(WindowDef.TO).orElse(window.has(WindowDef.AT) ? first : move.duration());
            long speed = window.find(WindowDef.VELOCITY)
                    .map(velocity -> velocity.fixed(VelocityDef.X, 0))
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

    /** Returns whether the body could start it now, as far as its move, stance and meters show. */
    boolean suits(Body body) {
        Move current = body.move();
        boolean placed = use == Use.ESCAPE || (body.isGrounded() ? move.startsOnGround() : move.startsInAir());
        return placed
                && (current == null ? !followsUp : current.cancelsInto(move))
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
}
