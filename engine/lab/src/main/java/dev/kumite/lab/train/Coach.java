package dev.kumite.lab.train;

import dev.kumite.core.Events;
import dev.kumite.core.State;
import dev.kumite.fight.Body;
import dev.kumite.fight.Match;
import dev.kumite.fight.Move;
import dev.kumite.fight.Player;
import dev.kumite.fight.part.Meters;
import dev.kumite.input.Explanation;
import dev.kumite.input.History;
import dev.kumite.input.Notation;
import dev.kumite.lab.internal.Raised;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Notices a press that was meant for a special move, waits to see whether the move comes, and says why if it does not.
 * Only putting a miss into words allocates.
 */
final class Coach {
    /** For how many ticks out of hitstop a command is given to come out of the buffer. */
    private static final int PATIENCE = 12;

    record Explained(String move, String command, String reason) implements Miss {}

    private final Match match;
    private final Player player;
    private final InputLog log;

    /** By the body's place in its team. */
    private final List<Intent[]> intents;

    private final State beforePress;
    private final State present;
    private @Nullable Intent meant;
    private @Nullable Miss miss;
    private long press;
    private int pressRow;
    private int evidence;
    private int ticksLeft;

    Coach(Match match, InputLog log) {
        this.match = match;
        this.log = log;
        player = match.players().get(Training.PLAYER);
        intents = player.bodies().stream()
                .map(body -> Fingering.allOf(body.fighter()).stream()
                        .map(Intent::new)
                        .toArray(Intent[]::new))
                .toList();
        beforePress = match.state().copy();
        present = match.state().copy();
    }

    @Nullable
    Miss miss() {
        return miss;
    }

    /** Goes on from another moment, at which this was the last miss. */
    void resume(@Nullable Miss last) {
        miss = last;
        meant = null;
    }

    /** Takes in the tick that was just played from a state. */
    void afterTick(State before, long input, Events events) {
        if (player.history().pressed() != 0) {
            notePress(before, input);
        }
        Intent intent = meant;
        if (intent == null) {
            return;
        }
        Body body = player.body();
        Move started = Raised.enteredAMove(body, events) ? body.move() : null;
        if (started != null && weightOf(started) >= evidence) {
            meant = null;
            if (miss != null && miss.move().equals(started.family())) {
                miss = null;
                log.markMiss(0);
            }
        } else if (body.hitstop() == 0 && match.superFreeze() == 0 && --ticksLeft <= 0) {
            explain(intent);
        }
    }

    /** Judges the press as the fighter stood before it, since it may have started another move. */
    private void notePress(State before, long input) {
        present.copyFrom(match.state());
        History history = replay(before, input);
        Intent best = null;
        int most = 0;
        for (Intent intent : intents()) {
            int found = intent.weight() == 0 ? 0 : intent.evidence(player.body(), history);
            if (found > most || (found == most && best != null && intent.weight() < best.weight())) {
                best = intent;
                most = found;
            }
        }
        match.state().copyFrom(present);
        if (best != null) {
            meant = best;
            evidence = most;
            press = input;
            pressRow = log.newest();
            ticksLeft = PATIENCE;
            beforePress.copyFrom(before);
        }
    }

    /** Puts the match back to a state, and has the history alone take the next input, so that nothing has used it up. */
    private History replay(State before, long input) {
        match.state().copyFrom(before);
        Body body = player.body();
        player.history().record(input, body.facingRight(), match.superFreeze() > 0 || body.hitstop() > 0);
        return player.history();
    }

    private void explain(Intent intent) {
        Fingering fingering = intent.fingering;
        present.copyFrom(match.state());
        History history = replay(beforePress, press);
        int notReached = intent.stepNotReached(history);
        String reason = Explanation.whyNot(fingering.command(), history)
                .map(fault -> notReached > 0 ? "the button came before the stick reached " + notReached : fault)
                .orElseGet(() -> "entered, but " + obstacle(fingering.move(), player.body()));
        match.state().copyFrom(present);
        miss = new Explained(fingering.move().family(), Notation.brief(fingering.command()), reason);
        log.markMiss(pressRow);
        meant = null;
    }

    private static String obstacle(Move move, Body body) {
        Meters meters = body.meters();
        for (int meter = 0; meter < meters.count(); meter++) {
            int cost = move.cost(meters.name(meter));
            if (meters.value(meter) < cost) {
                return "it costs " + cost + " " + meters.name(meter) + " and there was " + meters.value(meter);
            }
        }
        Move current = body.move();
        if (current != null) {
            return current.name() + (current.cancelsInto(move) ? " had no cancel open" : " does not cancel into it");
        }
        return body.status().isFree()
                ? "another move outranked it, or a condition or limit of its own held it back"
                : "the fighter could not act yet";
    }

    private int weightOf(Move move) {
        for (Intent intent : intents()) {
            if (intent.fingering.move().equals(move)) {
                return intent.weight();
            }
        }
        return 0;
    }

    private Intent[] intents() {
        return intents.get(player.bodies().indexOf(player.body()));
    }
}
