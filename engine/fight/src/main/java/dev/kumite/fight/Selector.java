package dev.kumite.fight;

import dev.kumite.core.Fixed;
import dev.kumite.core.Role;
import dev.kumite.core.Scope;
import dev.kumite.core.Struct;
import dev.kumite.core.View;
import dev.kumite.input.CommandBuffer;
import dev.kumite.input.History;
import java.util.List;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Picks the move that a body starts on a tick: the first that matches, that it may do and that it can pay for. */
final class Selector extends View {
    private static final Struct FIELDS = new Struct();

    // What the present move started from. A chord's later button starts its own move from there instead.
    private static final int ORIGIN_SITUATION = FIELDS.add("originSituation", Role.HISTORY);
    private static final int ORIGIN_CANCELS = FIELDS.add("originCancels", Role.HISTORY);
    private static final int ORIGIN_STANCE = FIELDS.add("originStance", Role.HISTORY);
    private static final int ORIGIN_OF = FIELDS.add("originOf", Role.HISTORY);

    private static final int UNPROMPTED = -1;

    private final Body body;
    private final Repertoire repertoire;
    private final Repertoire.Entry[] entries;
    private final CommandBuffer buffer;

    // Scratch: what choose() found, for start().
    private @Nullable Move chosen;
    private int cancels;
    private int place;
    private boolean replaces;

    Selector(Scope scope, Body body, Repertoire repertoire, History history) {
        super(scope, FIELDS);
        this.body = body;
        this.repertoire = repertoire;
        entries = repertoire.entries;
        buffer = new CommandBuffer(scope.child("buffer"), repertoire.commands, history);
    }

    void listen() {
        buffer.update();
    }

    void clear() {
        buffer.clear();
        erase(FIELDS);
        chosen = null;
    }

    /** After a carry-over: renumbers what its fields pack or hold as bare indices. */
    void carryOver(Selector from) {
        Symbols before = from.body.fighter().symbols;
        Symbols now = body.fighter().symbols;
        if (read(ORIGIN_SITUATION) != 0 || read(ORIGIN_CANCELS) != 0) {
            renumber(ORIGIN_OF, before.moves, now.moves);
            renumber(ORIGIN_STANCE, before.stances, now.stances);
        }
        buffer.carryOver(from.buffer, command -> repertoire.find(from.repertoire, command));
    }

    private void renumber(int field, List<String> before, List<String> now) {
        if (read(field) >= 0) {
            write(field, now.indexOf(before.get(read(field))));
        }
    }

    /** Decides, changing no field. */
    void choose() {
        chosen = null;
        Move[] unprompted = body.fighter().unprompted;
        if (buffer.waiting() == 0 && unprompted.length == 0) {
            return;
        }
        Controller controller = body.controller();
        int situation = controller.situation();
        cancels = body.playhead.traits.openCancels(body);
        chooseCommand(situation);
        for (Move move : unprompted) {
            if (chosen != null && chosen.needs.priority > move.needs.priority) {
                return;
            }
            if (controller.admits(move, situation, body.move(), cancels, controller.stances.index())
                    && qualifies(move, null, null)) {
                take(move, UNPROMPTED, false);
                return;
            }
        }
    }

    private void chooseCommand(int situation) {
        Controller controller = body.controller();
        Move current = body.move();
        for (int i = 0; i < buffer.waiting(); i++) {
            Repertoire.Entry entry = entries[buffer.command(i)];
            Move move = entry.move();
            if (move == null) {
                continue;
            }
            if (buffer.completesChord(i) && mayReplace(current, move) && qualifies(move, entry.when(), current)) {
                take(move, i, true);
                return;
            }
            if (controller.admits(move, situation, current, cancels, controller.stances.index())
                    && qualifies(move, entry.when(), null)) {
                take(move, i, false);
                return;
            }
        }
    }

    private void take(Move move, int waitingAt, boolean inPlaceOfCurrent) {
        chosen = move;
        place = waitingAt;
        replaces = inPlaceOfCurrent;
    }

    private boolean mayReplace(@Nullable Move current, Move move) {
        Controller controller = body.controller();
        return current != null
                && current != move
                && current.index == read(ORIGIN_OF)
                && !body.playhead.hasConnected()
                && body.moveTick() <= current.commitsAt
                && controller.admits(
                        move,
                        read(ORIGIN_SITUATION),
                        controller.previousMove(),
                        read(ORIGIN_CANCELS),
                        read(ORIGIN_STANCE));
    }

    private boolean qualifies(Move move, @Nullable ToIntFunction<Actor> when, @Nullable Move refunded) {
        Requirements needs = move.needs;
        return (needs.free || canPay(needs.cost, refunded))
                && (body.controller().counters.allows(move)
                        || (refunded != null && refunded.needs.counter == needs.counter))
                && (needs.entity < 0 || body.pool.placeFor(needs.entity) != null)
                && (needs.team == null || body.player().bench.canDo(needs.team))
                && (when == null || when.applyAsInt(body) != 0)
                && (needs.when == null || needs.when.applyAsInt(body) != 0)
                && body.match.mechanics.allowsMove(body, move);
    }

    private boolean canPay(int[] cost, @Nullable Move refunded) {
        for (int meter = 0; meter < cost.length; meter++) {
            if (body.meters().value(meter) + (refunded == null ? 0 : refunded.needs.cost[meter]) < cost[meter]) {
                return false;
            }
        }
        return true;
    }

    /** Starts what was chosen, if anything. */
    void start() {
        Move move = chosen;
        if (move == null) {
            return;
        }
        chosen = null;
        int damageScale = Fixed.ONE;
        if (place != UNPROMPTED) {
            damageScale = entries[buffer.command(place)].damageScale();
            buffer.consume(place);
        }
        Controller controller = body.controller();
        Move current = body.move();
        if (body.y() == 0 && !move.keepsMomentumInAir) {
            controller.plant(); // It is about to be launched or to jump, and halting it there is no landing.
        }
        if (replaces && current != null) {
            pay(current, -1);
            controller.counters.uncount(current);
            controller.replace(move, damageScale);
        } else {
            write(ORIGIN_SITUATION, controller.situation());
            write(ORIGIN_CANCELS, cancels);
            write(ORIGIN_STANCE, controller.stances.index());
            controller.start(move, damageScale);
        }
        write(ORIGIN_OF, place == UNPROMPTED ? -1 : move.index);
        pay(move, 1);
        body.recoil.allowBounces(false, false);
        if (body.isGrounded() && (read(ORIGIN_SITUATION) & (Situation.GROUND | Situation.PRE_JUMP)) != 0) {
            body.match.space.face(body); // Out of the buffer, it has had no free tick on which to turn.
        }
        if (!(body.isGrounded() ? move.keepsMomentumOnGround : move.keepsMomentumInAir)) {
            body.halt();
        }
    }

    private void pay(Move move, int times) {
        for (int meter = 0; !move.needs.free && meter < move.needs.cost.length; meter++) {
            body.meters().gain(meter, -times * move.needs.cost[meter]);
        }
    }

    /** Uses up the command that breaks throws, and returns whether it was waiting. */
    boolean takeThrowBreak() {
        for (int i = 0; i < buffer.waiting(); i++) {
            if (entries[buffer.command(i)].move() == null) {
                buffer.consume(i);
                return true;
            }
        }
        return false;
    }
}
