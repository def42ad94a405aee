package dev.kumite.lab.combo;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Finds the ways to land a starter on an opponent who stands still: outright, or else after one jump, dash or stance. */
final class Openings {
    private final Bout bout;
    private final Arsenal arsenal;
    private final Lull lull;
    private final Fingers fingers;

    Openings(Bout bout, Arsenal arsenal, Lull lull, Fingers fingers) {
        this.bout = bout;
        this.arsenal = arsenal;
        this.lull = lull;
        this.fingers = fingers;
    }

    /** A tick on which a starter starts that goes on to land. */
    static final class Opening {
        final Node parent;
        final long[] inputs;

        Opening(Node parent, long[] inputs) {
            this.parent = parent;
            this.inputs = inputs;
        }
    }

    /** Returns them nearest first. A fighter with charge moves has its charge in each. */
    List<Opening> of(Action starter) {
        var charge = new long[arsenal.chargeTicks];
        Arrays.fill(charge, arsenal.rest);
        var roots = new ArrayList<Node>();
        bout.distances().forEach(distance -> roots.add(new Node(distance, charge)));
        var found = new ArrayList<Opening>();
        for (Node root : roots) {
            land(starter, root, true, found);
        }
        if (found.isEmpty() && (starter.isAttack() || starter.branches)) {
            roots.stream()
                    .flatMap(root -> approaches(root).stream())
                    .forEach(node -> land(starter, node, false, found));
        }
        return found;
    }

    private void land(Action starter, Node from, boolean atOnce, List<Opening> found) {
        from.visitAndKeep(bout);
        lull.playBeforeCombo(arsenal.rest);
        for (int tick = lull.nextStart(starter, 0); tick >= 0; tick = lull.nextStart(starter, tick + 1)) {
            if (fingers.enter(starter, tick)) {
                if (fingers.followStarter() != Fingers.MISSED) {
                    found.add(new Opening(from, fingers.inputs()));
                }
                if (atOnce) {
                    return;
                }
            }
        }
    }

    private List<Node> approaches(Node root) {
        root.visit(bout);
        lull.playBeforeCombo(arsenal.rest);
        var nodes = new ArrayList<Node>();
        for (Action action : arsenal.actions) {
            int tick = action.isAttack() ? -1 : lull.nextStart(action, 0);
            if (tick >= 0 && fingers.enter(action, tick)) {
                nodes.add(new Node(root, fingers.inputs()));
            }
        }
        return nodes;
    }
}
