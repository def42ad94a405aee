package dev.kumite.assets.internal.mugen.state;

import dev.kumite.assets.internal.mugen.trigger.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Finds a move's cancels, by trying every starter on each of its ticks after a hit, a block and a whiff. */
final class Cancels {
    private final Playthrough play;
    private final Starters starters;

    /** All that the last search depended on, except the clock. */
    private List<Object> circumstances = List.of();
    /** The starters that may act at some time in those circumstances. */
    private final Set<Starter> hopeful = new HashSet<>();

    private final List<Effect> found = new ArrayList<>();
    private boolean readTheClock;

    Cancels(Playthrough play, Starters starters) {
        this.play = play;
        this.starters = starters;
    }

    /** Adds those of the present tick. MUGEN tries commands before the state's own controllers act. */
    void open() {
        Facts facts = play.facts;
        List<Object> now =
                Arrays.asList(facts.state, facts.stateType, facts.moveType, facts.ctrl, facts.attack, facts.contact);
        boolean changed = !now.equals(circumstances);
        if (changed) {
            circumstances = now;
            shortlist();
        }
        if (changed || readTheClock) {
            search();
        }
        found.forEach(play.timeline::add);
    }

    private void shortlist() {
        Facts timeless = play.facts.copy();
        timeless.time = null;
        timeless.playback = null;
        hopeful.clear();
        starters.tryEach(timeless, false, starter -> {
            if (!starter.condition(timeless, direction -> true, false).isFalse()) {
                hopeful.add(starter);
            }
        });
    }

    private void search() {
        Map<Starter, Map<Value, List<String>>> cases = new LinkedHashMap<>();
        readTheClock = false;
        for (Facts.Contact contact : Facts.Contact.values()) {
            Facts facts = play.facts.copy();
            facts.contact = facts.contact != null ? facts.contact : contact;
            starters.tryEach(facts, true, starter -> {
                Value when =
                        hopeful.contains(starter) ? starter.condition(facts, direction -> true, true) : Value.FALSE;
                if (!when.isFalse()) {
                    cases.computeIfAbsent(starter, unused -> new LinkedHashMap<>())
                            .computeIfAbsent(when, unused -> new ArrayList<>())
                            .add(contact.name().toLowerCase(Locale.ROOT));
                    starter.cancelsInAir |= facts.stateType == 'a';
                    starter.cancelsOnGround |= facts.stateType != 'a';
                }
            });
            readTheClock |= facts.clockWasRead;
        }
        found.clear();
        cases.forEach((starter, ways) -> ways.forEach((when, on) -> found.add(
                Effect.lasting(Effect.Layer.CANCEL, when, starter.block.place(), "into", starter.name, "on", on))));
    }
}
