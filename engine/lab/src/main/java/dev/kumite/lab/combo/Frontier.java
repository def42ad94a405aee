package dev.kumite.lab.combo;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * The nodes that a search has yet to expand. It takes one from each depth in turn, so that long combos turn up however small the
 * budget, and on alternate passes the most damaging and the one with the most time in hand, which is where loops are.
 */
final class Frontier {
    private static final Comparator<Node> ROOMIEST =
            Comparator.<Node>comparingInt(node -> -node.slack).thenComparingInt(node -> node.gap);
    private static final Comparator<Node> STRONGEST = Comparator.comparingInt(node -> -node.damage);
    private static final List<Comparator<Node>> ORDERS =
            List.of(STRONGEST.thenComparing(ROOMIEST), ROOMIEST.thenComparing(STRONGEST));

    /** One way to a situation, with what it has there that more of never hurts. */
    private static final class Arrival {
        final Node node;
        final int[] assets;

        Arrival(Node node, int[] assets) {
            this.node = node;
            this.assets = assets;
        }

        boolean hasAtLeast(int[] others) {
            for (int i = 0; i < assets.length; i++) {
                if (assets[i] < others[i]) {
                    return false;
                }
            }
            return true;
        }
    }

    private final Map<Long, List<Arrival>> arrivals = new HashMap<>();

    /** By depth, then by order. */
    private final List<List<Queue<Node>>> levels = new ArrayList<>();

    private int depth;
    private int order;

    /** Notes a way to a situation, and returns false if one that is known is at least as good in every asset. */
    boolean admits(Node node, long situation, int[] assets) {
        List<Arrival> known = arrivals.computeIfAbsent(situation, key -> new ArrayList<>(1));
        if (known.stream().anyMatch(other -> other.hasAtLeast(assets))) {
            return false;
        }
        var arrival = new Arrival(node, assets);
        known.forEach(other -> other.node.isOutdone |= arrival.hasAtLeast(other.assets));
        known.removeIf(other -> other.node.isOutdone);
        known.add(arrival);
        return true;
    }

    void add(Node node) {
        while (levels.size() <= node.depth) {
            levels.add(ORDERS.stream().<Queue<Node>>map(PriorityQueue::new).toList());
        }
        levels.get(node.depth).forEach(queue -> queue.add(node));
    }

    /** Takes the next node to expand, or returns null if there is none. */
    @Nullable
    Node take() {
        for (int tried = 0; tried < levels.size(); tried++) {
            if (depth >= levels.size()) {
                depth = 0;
                order = (order + 1) % ORDERS.size();
            }
            Queue<Node> queue = levels.get(depth++).get(order);
            for (Node node = queue.poll(); node != null; node = queue.poll()) {
                if (!node.isExpanded && !node.isOutdone) {
                    node.isExpanded = true;
                    return node;
                }
            }
        }
        return null;
    }
}
