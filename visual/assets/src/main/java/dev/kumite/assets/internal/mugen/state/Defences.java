package dev.kumite.assets.internal.mugen.state;

import dev.kumite.assets.internal.mugen.trigger.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Converts invulnerability, and the controllers that meet a hit with a change of state, which become parries. */
final class Defences {
    private record Lasting(Effect effect, int lastTick) {}

    private final Playthrough play;
    /** By the slot in which MUGEN keeps each. */
    private final Map<String, Lasting> slots = new TreeMap<>();

    private @Nullable Effect reversal;

    Defences(Playthrough play) {
        this.play = play;
    }

    void act(Reading given, Value when) {
        Block block = given.block();
        if (play.facts.isHelper) {
            play.script.notes.leftOut(block, "an entity made from a helper is never hit");
        } else if (block.type.equals("reversaldef")) {
            reverse(given, when);
        } else if (block.type.equals("hitoverride")) {
            given.approximate("attr", "it is a parry, which takes no damage and ignores the attacker's posture");
            keep("override" + given.whole("slot", 0, 0), parry(given, "attr", "stateno", when), given, when);
        } else {
            protect(given, when);
        }
    }

    private void protect(Reading given, Value when) {
        Block block = given.block();
        String key = block.has("value") ? "value" : "value2";
        AttackType named = AttackType.parse(block.text(key));
        var kinds = new ArrayList<>(List.of("strike", "throw", "projectile"));
        boolean exact = named.isWholeKinds() && (named.postures().isEmpty() || named.coversEveryPosture());
        if (block.type.equals("hitby")) {
            kinds.removeAll(
                    named.types().isEmpty() && !named.postures().isEmpty() ? List.copyOf(kinds) : named.kinds());
        } else if (!named.coversEveryPosture() || !named.types().isEmpty()) {
            kinds.retainAll(named.kinds());
        }
        if (!exact && kinds.isEmpty()) {
            play.script.notes.leftOut(
                    block, "we are invulnerable to whole kinds of hit, whatever their strength or posture");
        } else if (!exact) {
            given.approximate(key, "it is invulnerable to every " + String.join(" and ", kinds));
        }
        Value counts = when.and(Value.of(!kinds.isEmpty()));
        keep(
                key,
                Effect.lasting(
                        Effect.Layer.TRAIT,
                        counts,
                        block.place(),
                        "invulnerable",
                        kinds.size() == 3 ? List.of("all") : kinds),
                given,
                when);
    }

    private void keep(String slot, Effect effect, Reading given, Value when) {
        int ticks = given.whole("time", 0, 1);
        if (!when.isTrue() && ticks > 1) {
            given.approximate("time", "its triggers are read again on each of those ticks");
        }
        int lastTick = ticks < 0 ? Integer.MAX_VALUE : play.timeline.tick() + Math.min(ticks, Short.MAX_VALUE) - 1;
        slots.put(when.isTrue() ? slot : slot + " " + play.position, new Lasting(effect, lastTick));
    }

    private void reverse(Reading given, Value when) {
        if (!when.isTrue()) {
            play.script.notes.leftOut(given.block(), "it depends on the match, and a parry's ticks are fixed");
            return;
        }
        play.attacks.disarm();
        reversal = parry(given, "reversal.attr", "p1stateno", when);
        if (reversal.when().isTrue()) {
            given.approximate(
                    "reversal.attr", "it is a parry, which covers the whole body and ignores the attacker's posture");
        }
    }

    private Effect parry(Reading given, String attributes, String state, Value when) {
        Block block = given.block();
        List<String> against = AttackType.parse(block.text(attributes)).kinds();
        int freeze = Keys.within(given.number("pausetime", 1, 0) - given.number("pausetime", 0, 0), 0, Byte.MAX_VALUE);
        Map<String, Object> parry = Keys.of("against", against, "freeze", freeze);
        int next = given.whole(state, 0, CommonStates.STAND);
        if (!against.isEmpty() && !CommonStates.isFree(next)) {
            play.plan
                    .follow(block, next, Visit.Role.FOLLOWING, 0, play.facts, play.motion.physics)
                    .ifPresent(name -> parry.put("goto", name));
        }
        return Effect.lasting(
                Effect.Layer.TRAIT, when.and(Value.of(!against.isEmpty())), block.place(), "parry", parry);
    }

    void endTick() {
        slots.values().removeIf(lasting -> lasting.lastTick < play.timeline.tick());
        slots.values().forEach(lasting -> play.timeline.add(lasting.effect));
        Playback shown = play.facts.playback;
        if (reversal != null && shown != null && !shown.frame().hitBoxes().isEmpty()) {
            play.timeline.add(reversal);
        }
    }
}
