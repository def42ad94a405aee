package dev.kumite.lab.train;

import dev.kumite.core.Role;
import dev.kumite.core.Scope;
import dev.kumite.core.Struct;
import dev.kumite.core.View;
import dev.kumite.fight.Body;
import dev.kumite.fight.Match;
import dev.kumite.fight.Player;
import dev.kumite.fight.Status;
import dev.kumite.fight.define.KnockdownDef;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.input.Directions;
import dev.kumite.input.History;
import dev.kumite.input.Numpad;
import dev.kumite.lab.internal.Stun;
import dev.kumite.lab.train.TrainingOptions.Occasion;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Enters the dummy's reversal so that its last input falls on the first tick out of stun, or as soon after as it can. */
final class Reversal extends View {
    private static final Occasion[] OCCASIONS = Occasion.values();
    private static final Struct FIELDS = new Struct();
    private static final int ARMED = FIELDS.add("armed", Role.VALUE);
    private static final int OCCASION = FIELDS.addChoice("occasion", OCCASIONS);
    private static final int ENTERED = FIELDS.add("entered", Role.VALUE);

    private final Match match;
    private final Player player;
    private final int wakeUpTicks;

    /** By the body's place in its team, and then by the move's name. */
    private final List<Map<String, Fingering>> known;

    Reversal(Scope scope, Match match, Player player) {
        super(scope, FIELDS);
        this.match = match;
        this.player = player;
        wakeUpTicks = match.rules().definition().get(RulesDef.KNOCKDOWN).get(KnockdownDef.WAKE_UP);
        known = player.bodies().stream()
                .map(body -> Fingering.allOf(body.fighter()).stream()
                        .collect(Collectors.toMap(one -> one.move().name(), one -> one, (first, second) -> first)))
                .toList();
    }

    /** Starts over, since the dummy has just been hit or has blocked. */
    void interrupt() {
        erase(FIELDS);
    }

    /** Returns the next tick's input: the reversal's, or the one given if there is none to enter. */
    long next(TrainingOptions options, long otherwise) {
        Body body = player.body();
        arm(body);
        Fingering chosen = readFlag(ARMED) ? find(options.reversal(OCCASIONS[read(OCCASION)])) : null;
        if (chosen == null || body.move() != null) {
            writeFlag(ARMED, false);
            return otherwise;
        }
        int length = chosen.trace().length() - chosen.chargeTicks();
        if (read(ENTERED) == 0 && !(isCharged(chosen) && isTime(chosen, body, length))) {
            writeFlag(ARMED, Stun.holds(body) || !isCharged(chosen));
            return chosen.chargeTicks() > 0 ? charge(chosen, body) : otherwise;
        }
        increase(ENTERED, 1);
        writeFlag(ARMED, read(ENTERED) < length);
        return chosen.trace().held(chosen.chargeTicks() + read(ENTERED) - 1, body.facingRight());
    }

    /** Returns what keeps a charge ready for a move, or the input given if it needs none. */
    long readied(String move, long otherwise) {
        Fingering chosen = find(move);
        return chosen != null && chosen.chargeTicks() > 0 ? charge(chosen, player.body()) : otherwise;
    }

    private @Nullable Fingering find(String move) {
        return known.get(player.bodies().indexOf(player.body())).get(move);
    }

    private void arm(Body body) {
        Occasion occasion = switch (body.status()) {
            case KNOCKDOWN, WAKE_UP -> Occasion.WAKE_UP;
            case BLOCKSTUN -> Occasion.AFTER_BLOCK;
            case HITSTUN -> Occasion.AFTER_HIT;
            default -> null;
        };
        if (occasion == null) {
            write(ENTERED, readFlag(ARMED) ? read(ENTERED) : 0);
        } else if (occasion != OCCASIONS[read(OCCASION)] || read(ENTERED) == 0) {
            writeChoice(OCCASION, occasion);
            writeFlag(ARMED, true);
            write(ENTERED, 0);
        }
    }

    private boolean isTime(Fingering chosen, Body body, int length) {
        if (chosen.isEscape()) {
            return Stun.holds(body) && body.hitstop() == 0;
        }
        if (!(body.isGrounded() ? chosen.move().startsOnGround() : chosen.move().startsInAir())) {
            return false;
        }
        int stunned = body.stunLeft() + (body.status() == Status.KNOCKDOWN ? wakeUpTicks : 0);
        return !Stun.holds(body) || stunned + body.hitstop() + match.superFreeze() < length;
    }

    private boolean isCharged(Fingering chosen) {
        long first = chosen.trace().held(0, true);
        History history = player.history();
        return chosen.chargeTicks() == 0
                || chosen.chargeTicks()
                        <= ((first & Directions.ALL) != 0
                                ? history.ticksHeld(Numpad.of(first, true))
                                : history.ticksHeld(first));
    }

    /** Down-back charges both back and down, and does not walk away. */
    private static long charge(Fingering chosen, Body body) {
        long first = chosen.trace().held(0, body.facingRight());
        long downBack = Numpad.DOWN_BACK.bits(body.facingRight());
        return (first & downBack) != 0 ? first | downBack : first;
    }
}
