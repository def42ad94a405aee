package dev.kumite.fight.part;

import dev.kumite.core.IntArray;
import dev.kumite.core.Role;
import dev.kumite.core.Scope;
import dev.kumite.fight.define.ResourceDef;
import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Spec;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Named resources, such as super and guard. Gains clamp, and spending is all or nothing. Allocates nothing. Not
 * thread-safe.
 */
public final class Meters {
    private final @Nullable Meters shared;
    private final int sharedCount;
    private final List<String> names;
    private final int[] max;
    private final int[] start;
    private final int[] regen;
    private final int[] regenerating;
    private final boolean[] carries;
    private final IntArray values;

    /** Declares one field for each resource. Call {@link #restart} once the state is allocated. */
    public Meters(Scope scope, Map<String, Spec<ResourceDef>> resources) {
        this(scope, resources, null);
    }

    /** Declares meters that follow those of a tag team, which keep their indices here. */
    public Meters(Scope scope, Map<String, Spec<ResourceDef>> resources, @Nullable Meters shared) {
        this.shared = shared;
        sharedCount = shared == null ? 0 : shared.count();
        List<String> own = List.copyOf(resources.keySet());
        names = shared == null
                ? own
                : Stream.concat(shared.names.stream(), own.stream()).toList();
        max = column(resources, ResourceDef.MAX);
        start = column(resources, ResourceDef.START);
        regen = column(resources, ResourceDef.REGEN);
        regenerating = IntStream.range(0, own.size()).filter(i -> regen[i] != 0).toArray();
        carries = new boolean[own.size()];
        for (int i = 0; i < carries.length; i++) {
            carries[i] = Objects.requireNonNull(resources.get(own.get(i))).get(ResourceDef.CARRIES);
        }
        values = scope.fields(own, Role.VALUE);
    }

    private static int[] column(Map<String, Spec<ResourceDef>> resources, Key<ResourceDef, Integer> key) {
        return resources.values().stream().mapToInt(spec -> spec.get(key)).toArray();
    }

    /** Returns how many there are. */
    public int count() {
        return names.size();
    }

    /** Returns a meter's name. */
    public String name(int meter) {
        return names.get(meter);
    }

    /** Returns the index of the meter with this name, or -1. */
    public int indexOf(String name) {
        return names.indexOf(name);
    }

    /** Returns what a meter holds. */
    public int value(int meter) {
        return shared != null && meter < sharedCount ? shared.value(meter) : values.get(meter - sharedCount);
    }

    /** Returns the most that a meter holds. */
    public int max(int meter) {
        return shared != null && meter < sharedCount ? shared.max(meter) : max[meter - sharedCount];
    }

    /** Adds to a meter, or takes from it, stopping at empty and at full. */
    public void gain(int meter, int amount) {
        if (shared != null && meter < sharedCount) {
            shared.gain(meter, amount);
        } else {
            int own = meter - sharedCount;
            values.set(own, (int) Math.max(0, Math.min(max[own], (long) values.get(own) + amount)));
        }
    }

    /** Takes an amount if the meter holds all of it, and returns whether it did. */
    public boolean spend(int meter, int amount) {
        if (amount < 0) {
            throw new IllegalArgumentException("a cost cannot be negative: " + amount);
        }
        if (value(meter) < amount) {
            return false;
        }
        gain(meter, -amount);
        return true;
    }

    /** Adds one tick's regeneration to its own meters. */
    public void regenerate() {
        for (int i : regenerating) {
            values.set(i, Math.max(0, Math.min(max[i], values.get(i) + regen[i])));
        }
    }

    /** Sets its own meters as a match starts. */
    public void restart() {
        for (int i = 0; i < start.length; i++) {
            values.set(i, Math.min(start[i], max[i]));
        }
    }

    /** Sets its own meters as a later round starts, keeping those that carry over. */
    public void nextRound() {
        for (int i = 0; i < start.length; i++) {
            if (!carries[i]) {
                values.set(i, Math.min(start[i], max[i]));
            }
        }
    }
}
