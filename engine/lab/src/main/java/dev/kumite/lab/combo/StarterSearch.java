package dev.kumite.lab.combo;

import dev.kumite.core.Fixed;
import dev.kumite.core.Hashes;
import dev.kumite.core.State;
import dev.kumite.fight.Body;
import dev.kumite.input.Directions;
import dev.kumite.input.History;
import dev.kumite.input.Numpad;
import dev.kumite.lab.combo.Openings.Opening;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The search from one starter in one setting. It runs on one thread and counts its budget in ticks, so it ends the same way
 * on any machine. It goes through every sequence of actions twice: with each action as early as it works, then with every delay.
 */
final class StarterSearch {
    /** What it found. A starter that never lands has no combo. */
    record Outcome(
            @Nullable FoundCombo best,
            Coverage coverage,
            @Nullable Infinite infinite,
            long ticks) {}

    private static final Numpad BACK = Numpad.ofDigit(4);
    private static final Numpad DOWN = Numpad.ofDigit(2);

    private final Action starter;
    private final Arsenal arsenal;
    private final Bout bout;
    private final Likeness likeness;
    private final Lull lull;
    private final Fingers fingers;

    /** Plays out each new node, while {@link #lull} still holds its parent's ticks. */
    private final Lull preview;

    private final State started;
    private final List<Node> candidates = new ArrayList<>();
    private boolean hasEndedRound;
    private Frontier frontier = new Frontier();
    private @Nullable FoundCombo best;
    private @Nullable Infinite infinite;

    StarterSearch(Setting setting, Arsenal arsenal, Action starter) {
        this.starter = starter;
        this.arsenal = arsenal;
        bout = new Bout(setting);
        likeness = new Likeness(bout);
        lull = new Lull(bout, arsenal);
        fingers = new Fingers(bout, arsenal, lull);
        preview = new Lull(bout, arsenal);
        started = bout.match.state().copy();
    }

    Outcome run(long budgetTicks) {
        List<Opening> openings = new Openings(bout, arsenal, lull, fingers).of(starter);
        Coverage coverage = exploreTwice(openings, budgetTicks);
        if (hasEndedRound && infinite == null) {
            // A loop can take longer to come round than the opponent lasts, so it starts again with one who does.
            bout.setEndless(true);
            coverage = exploreTwice(openings, bout.ticks() + Math.min(budgetTicks, Long.MAX_VALUE - bout.ticks()));
            coverage = infinite != null || (best != null && best.kills()) ? coverage : Coverage.BUDGET;
        }
        if (infinite != null) {
            keepIfBetter(infinite.combo());
        }
        return new Outcome(best, coverage, infinite, bout.ticks());
    }

    private Coverage exploreTwice(List<Opening> openings, long untilTick) {
        // A third is kept back, so that delays get a try even where the earliest timings alone are too many.
        boolean earliest = explore(openings, false, untilTick - (untilTick - bout.ticks()) / 3);
        boolean complete = !isCutShort() && explore(openings, true, untilTick);
        rehearseCandidates();
        if (infinite != null) {
            return Coverage.INFINITE;
        }
        return complete ? Coverage.COMPLETE : earliest ? Coverage.EARLIEST : Coverage.BUDGET;
    }

    private boolean isCutShort() {
        return infinite != null || (hasEndedRound && !bout.isEndless());
    }

    /** A candidate fails if, say, a slow projectile of it hits after the combo has dropped. */
    private void rehearseCandidates() {
        candidates.sort(Comparator.<Node>comparingInt(node -> -node.damage)
                .thenComparingInt(node -> node.depth)
                .thenComparingInt(node -> node.tick));
        for (Node node : candidates) {
            if (best != null && node.damage <= best.damage()) {
                break;
            }
            var rehearsal = new Rehearsal(bout, node.distanceCm, node.inputsFrom(0));
            if (rehearsal.isOneCombo()) {
                keepIfBetter(rehearsal.combo(starter.name()));
            }
        }
        candidates.clear();
    }

    /** Returns whether it ran out of nodes before it ran out of ticks. */
    private boolean explore(List<Opening> openings, boolean delays, long untilTick) {
        frontier = new Frontier();
        for (Opening opening : openings) {
            var node = new Node(opening.parent, opening.inputs);
            node.visit(bout);
            started.copyFrom(bout.match.state());
            consider(node, fingers.followStarter());
        }
        for (Node node = frontier.take(); node != null; node = frontier.take()) {
            if (isCutShort() || bout.ticks() >= untilTick) {
                return false;
            }
            expand(node, delays);
        }
        return true;
    }

    private void expand(Node node, boolean delays) {
        node.visitAndKeep(bout);
        lull.play(arsenal.rest);
        tryActions(node, node.busyTicks, delays);
        // A walk differs from a wait only once the attacker has had a tick to take a step.
        int afterStep = Math.max(node.busyTicks, lull.firstFree() + 1);
        if (hasChance(lull, afterStep)) {
            walk(node, Directions.RIGHT, afterStep, delays);
            if (delays) {
                walk(node, Directions.LEFT, afterStep, true);
            }
        }
    }

    private void walk(Node node, long direction, int from, boolean delays) {
        node.visit(bout);
        lull.play(direction);
        tryActions(node, from, delays);
    }

    private boolean hasChance(Lull ticks, int from) {
        for (Action action : arsenal.actions) {
            if (ticks.nextChance(action, from) >= 0) {
                return true;
            }
        }
        return false;
    }

    private void tryActions(Node node, int from, boolean delays) {
        for (Action action : arsenal.actions) {
            int tick = lull.nextChance(action, from);
            while (tick >= 0 && infinite == null && (!tryAction(node, action, tick) || delays)) {
                tick = lull.nextChance(action, tick + 1);
            }
        }
    }

    /** Returns whether it started and, if it is an attack, landed. */
    private boolean tryAction(Node parent, Action action, int tick) {
        if (!fingers.enter(action, tick) || !bout.isOpen()) {
            return false;
        }
        started.copyFrom(bout.match.state());
        int busyTicks = fingers.follow(action);
        if (busyTicks != Fingers.MISSED) {
            consider(new Node(parent, fingers.inputs()), busyTicks);
        }
        return busyTicks != Fingers.MISSED;
    }

    /** Takes in a node whose action has just done its work in the bout, and whose own state is {@link #started}. */
    private void consider(Node node, int busyTicks) {
        Body victim = bout.victim();
        node.busyTicks = busyTicks;
        node.shape = likeness.shape();
        node.hits = victim.combo().hits();
        node.gap = Fixed.length(
                victim.x() - bout.attacker().x(), victim.y() - bout.attacker().y());
        boolean isSpent = victim.combo().isSpent();
        if (!frontier.admits(node, likeness.withResources(Hashes.add(node.shape, node.hits)), assets())) {
            return;
        }
        bout.restore(started);
        preview.play(arsenal.rest);
        node.damage = preview.damage();
        node.slack = preview.slack();
        if (!isSpent && hasChance(preview, busyTicks)) {
            frontier.add(node);
        }
        hasEndedRound |= !bout.isFighting();
        if (!bout.isEndless()) {
            candidates.add(node);
        }
        Node earlier = node.lookalike();
        if (earlier != null && infinite == null) {
            infinite = new LoopProof(bout, likeness, earlier, node)
                    .prove(starter.name())
                    .orElse(null);
        }
    }

    private int[] assets() {
        History history = bout.attacker().player().history();
        return new int[] {
            bout.victim().combo().damage(),
            bout.meter(),
            Math.min(arsenal.chargeTicks, history.ticksHeld(BACK)),
            Math.min(arsenal.chargeTicks, history.ticksHeld(DOWN))
        };
    }

    private void keepIfBetter(FoundCombo combo) {
        if (best == null || combo.damage() > best.damage()) {
            best = combo;
        }
    }
}
