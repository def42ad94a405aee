package dev.kumite.gdx.device;

import dev.kumite.input.Buttons;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Which controls of one device do which actions. An action may have several controls, and a control several actions. It
 * is this map and no more: a device's other settings belong to {@link Controls}. Immutable.
 *
 * @param <C> a key code, or a {@link PadControl}
 * @param byAction the controls of each of the {@link Actions}, in the order given
 */
public record Bindings<C>(Map<String, List<C>> byAction) {
    /** Copies the map and its lists. */
    public Bindings {
        var copy = new LinkedHashMap<String, List<C>>();
        byAction.forEach((action, controls) ->
                copy.put(action, controls.stream().distinct().toList()));
        byAction = Collections.unmodifiableMap(copy);
    }

    /** Returns bindings with nothing bound. */
    public static <C> Bindings<C> none() {
        return new Bindings<>(Map.of());
    }

    /** Returns the controls of an action. */
    public List<C> of(String action) {
        return byAction.getOrDefault(action, List.of());
    }

    /** Returns bindings in which an action has just these controls. */
    public Bindings<C> with(String action, List<C> controls) {
        var changed = new LinkedHashMap<>(byAction);
        changed.put(action, controls);
        return new Bindings<>(changed);
    }

    /** Returns bindings in which a control also does an action. */
    public Bindings<C> plus(String action, C control) {
        return with(
                action, Stream.concat(of(action).stream(), Stream.of(control)).toList());
    }

    /** Returns bindings in which a control does nothing. */
    public Bindings<C> without(C control) {
        var changed = new LinkedHashMap<>(byAction);
        changed.replaceAll((action, controls) ->
                controls.stream().filter(other -> !other.equals(control)).toList());
        return new Bindings<>(changed);
    }

    /**
     * Returns bindings for a ruleset with buttons of its own. Each that has never been bound borrows the first control
     * of a button that the ruleset lacks.
     */
    public Bindings<C> fittedTo(Buttons buttons) {
        Iterator<C> spare = byAction.keySet().stream()
                .filter(action -> Actions.mask(action, buttons) == 0)
                .flatMap(action -> of(action).stream().limit(1))
                .distinct()
                .filter(control -> mask(control, buttons) == 0)
                .iterator();
        Bindings<C> fitted = this;
        for (String button : buttons.names()) {
            if (!byAction.containsKey(button) && spare.hasNext()) {
                fitted = fitted.plus(button, spare.next());
            }
        }
        return fitted;
    }

    /** Returns the bits that a control holds. */
    long mask(C control, Buttons buttons) {
        return byAction.keySet().stream()
                .filter(action -> of(action).contains(control))
                .mapToLong(action -> Actions.mask(action, buttons))
                .reduce(0, (a, b) -> a | b);
    }
}
