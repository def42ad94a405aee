package dev.kumite.assets.internal.mugen.state;

import dev.kumite.assets.internal.mugen.file.Action;
import dev.kumite.assets.internal.mugen.trigger.Evaluator;
import dev.kumite.assets.internal.mugen.trigger.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Keeps the HitDef that is in force, and makes a hit of it on each frame that has hit boxes. */
final class Attacks {
    /** The variable that remembers which of several HitDefs the match chose. */
    static final String CHOICE = "hitdef";

    /** MUGEN's juggle points for a combo, and the usual budget of ours. */
    private static final double POINTS = 15;

    private static final int BUDGET = 4;
    private static final int STEPS_AN_OVERRULED_HIT = 10;

    /** A HitDef that is in force if its condition holds. Those that acted on one tick share a serial number. */
    private record Armed(Block block, Hits.Hit hit, int serial, Value when) {}

    private final Playthrough play;
    private final List<Armed> armed = new ArrayList<>();

    private Facts.Contact inherited = Facts.Contact.WHIFF;
    private int serial;
    private int armedAt;
    private int juggle;
    private boolean undecided;
    private boolean hasStruck;

    /** The attributes of its first attack. */
    @Nullable
    AttackType type;

    Attacks(Playthrough play) {
        this.play = play;
    }

    static int juggleCost(double points) {
        return Keys.within(points * BUDGET / POINTS, 0, BUDGET + 1);
    }

    void enter(Reading given) {
        juggle = juggleCost(given.number("juggle", 0, 0));
        boolean persists = given.flag("hitdefpersist", false);
        if (persists && play.states.size() == 1) {
            given.leaveOut("hitdefpersist", "this state is a move of its own, which cannot take over a hit");
        }
        if (!persists || play.states.size() == 1) {
            disarm();
        }
    }

    void disarm() {
        armed.clear();
        play.facts.attack = AttackType.NONE;
    }

    /** Returns what the move's attack is known to have done, or null if only the match can tell. */
    Facts.@Nullable Contact contact() {
        return hasStruck ? null : inherited;
    }

    /** Returns what gives a branch of the move the contact that it forked on, or else the HitDef now in force. */
    Consumer<Playthrough> handOver(Facts.@Nullable Contact made) {
        List<Armed> unspent = made == null ? List.copyOf(armed) : List.of();
        int number = serial;
        return branch -> {
            branch.attacks.inherited = made == null ? Facts.Contact.WHIFF : made;
            branch.attacks.armed.addAll(unspent);
            branch.attacks.serial = number;
            branch.attacks.juggle = juggle;
        };
    }

    /** Returns a controller's condition. A HitDef that acts again and again until it hits need act only once. */
    Value simplify(Block block, Value when) {
        if (when.isFalse()
                || armed.size() != 1
                || !armed.get(0).block.equals(block)
                || !armed.get(0).when.isTrue()) {
            return when;
        }
        Facts afterwards = play.facts.copy();
        afterwards.contact = Facts.Contact.HIT;
        return block.guess(afterwards).isFalse() ? Value.FALSE : when;
    }

    void arm(Reading given, Value when) {
        play.script.effort.spend((long) STEPS_AN_OVERRULED_HIT * armed.size());
        Hits.Hit hit = Hits.convert(given, play, juggle);
        boolean again = !when.isTrue()
                && armed.stream().anyMatch(old -> old.block.equals(given.block()) && old.serial == serial)
                && armedAt == play.timeline.tick() - 1;
        if (armedAt != play.timeline.tick() && !again) {
            serial++;
            play.timeline.add(Timeline.FRESH_HIT);
        }
        armedAt = play.timeline.tick();
        Value holds = when;
        List<Armed> earlier = List.copyOf(armed);
        armed.clear();
        for (Armed old : earlier) {
            Value still = old.when.and(when.not());
            if (old.serial == serial && old.hit.equals(hit)) {
                holds = holds.or(old.when);
            } else if (!still.isFalse()) {
                // Of those that share a group the first that counts lands, so an overruled one needs no more said.
                armed.add(new Armed(old.block, old.hit, old.serial, old.serial == serial ? old.when : still));
            }
        }
        armed.add(0, new Armed(given.block(), hit, serial, holds));
        armed.removeIf(each -> each.when instanceof Value.Unknown);
        play.plan.idleHitDefs.putIfAbsent(given.block(), true);
        undecided |= !when.isTrue();
        play.facts.attack = hit.type();
        type = type == null ? hit.type() : type;
    }

    void endTick() {
        Playback shown = play.facts.playback;
        List<Action.Box> boxes = shown == null || play.facts.moveType != 'a'
                ? List.of()
                : shown.frame().hitBoxes();
        if (!boxes.isEmpty() && play.grip.isHolding()) {
            armed.stream().findFirst().ifPresent(each -> {
                play.grip.strike(each.block, each.hit.damage());
                play.plan.idleHitDefs.put(each.block, false);
                play.script.notes.approximated(each.block, "its victim is held, so it deals only its damage");
            });
            armed.clear();
        } else if (!boxes.isEmpty()) {
            armed.forEach(each -> strike(each, boxes));
        }
        if (undecided && !armed.isEmpty()) {
            remember();
        }
        undecided = false;
    }

    private void strike(Armed each, List<Action.Box> boxes) {
        Map<String, Object> keys = new LinkedHashMap<>(each.hit.keys());
        keys.put("box", play.script.boxes(boxes));
        play.timeline.add(new Effect(Effect.Layer.HIT, each.serial, each.when, keys, true, each.block.place())
                .onlyWhen(each.hit.reaches()));
        hasStruck = true;
        play.plan.idleHitDefs.put(each.block, false);
    }

    /** A HitDef's triggers are read when it acts, and not when its boxes come. */
    private void remember() {
        int choices = armed.size();
        Value choice = Value.FALSE;
        for (int i = choices - 1; i >= 0; i--) {
            Armed each = armed.get(i);
            int number = choices - i;
            choice = each.when.choose(Value.of(number), choice);
            armed.set(
                    i,
                    new Armed(each.block, each.hit, each.serial, Evaluator.compare(Value.count(CHOICE), "=", number)));
        }
        if (choice instanceof Value.Unknown unknown) {
            armed.forEach(each -> play.script.notes.leftOut(each.block, unknown.why()));
            armed.clear();
        } else {
            play.timeline.add(
                    Effect.deed(Value.TRUE, armed.get(0).block.place(), "set", Keys.of(CHOICE, Keys.amount(choice))));
        }
    }
}
