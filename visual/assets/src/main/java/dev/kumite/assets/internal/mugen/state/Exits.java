package dev.kumite.assets.internal.mugen.state;

import dev.kumite.assets.internal.mugen.trigger.Value;
import dev.kumite.core.problem.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Converts the ways out of a state. MUGEN plays the new state on the very tick on which a ChangeState acts, so the exit
 * belongs after the tick before.
 */
final class Exits {
    private static final String END = "end";
    private static final double FAR = 10_000;
    private static final double HAIR = 0.01;

    private static final Set<String> LEAVING =
            Set.of("changestate", "selfstate", "destroyself", "changeanim", "ctrlset", "statetypeset");

    private final Playthrough play;

    /** Whether the state has certainly ended. */
    boolean over;
    /** The move's {@code next}. */
    final Map<String, Object> next = Keys.of();
    /** Its {@code landing}. */
    OptionalInt landing = OptionalInt.empty();

    private boolean mayWalk = true;

    Exits(Playthrough play) {
        this.play = play;
    }

    static boolean leaves(Block block) {
        return LEAVING.contains(block.type);
    }

    /** Whether a controller is the state's way to land, which we leave to the floor. */
    boolean landsBy(Block block) {
        if (!(block.type.equals("changestate") || block.type.equals("selfstate"))
                || !play.motion.isAloft()
                || !block.mentions("pos y")
                || !supposing(block, FAR).isTrue()
                || !supposing(block, -FAR).isFalse()) {
            return false;
        }
        block.acted = true;
        if (supposing(block, -HAIR).isTrue()) {
            play.script.notes.approximated(block, "it waits for the floor itself, which can be a tick or two later");
        }
        Optional<String> target = target(new Reading(block, play.facts));
        if (play.facts.isHelper) {
            target.ifPresent(
                    name -> exit(block, Value.of(play.timeline.tick() > 1).and(Value.condition("grounded")), name));
        } else if (target.filter(name -> !name.equals(END)).isPresent()) {
            next.putIfAbsent("land", target.get());
        } else {
            landing = OptionalInt.of(
                    new Reading(block, play.facts).whole("value", 0, 0) == CommonStates.LAND
                            ? CommonStates.LANDING_TICKS
                            : 0);
        }
        return true;
    }

    private Value supposing(Block block, double y) {
        play.facts.flight = new Facts.Flight(y, 1);
        Value value = block.guess(play.facts);
        play.facts.flight = null;
        return value;
    }

    void leave(Reading given, Value when) {
        Block block = given.block();
        if (block.type.equals("destroyself") && !play.facts.isHelper) {
            return;
        }
        if (when.isTrue() && continuesInPlace(given)) {
            return;
        }
        Optional<String> target = block.type.equals("destroyself") ? Optional.of(END) : target(given);
        if (!when.isTrue()) {
            target.ifPresent(name -> exit(block, when, name));
            return;
        }
        over = true;
        target.filter(name -> !name.equals(END)).ifPresent(name -> {
            if (play.facts.isHelper) {
                exit(block, when, name);
            } else {
                next.put(END, name);
            }
        });
    }

    /** A state that is only passed through, or that takes over a hit or a victim, is more of the same move. */
    private boolean continuesInPlace(Reading given) {
        Statedef state = play.script.playable(given.whole("value", 0, -1)).orElse(null);
        if (state == null || play.states.contains(state)) {
            return false;
        }
        boolean continues = play.time() == 0
                || play.grip.isHolding()
                || new Reading(state.heading(), play.facts).flag("hitdefpersist", false);
        if (continues) {
            play.facts.ctrl = given.flag("ctrl", Objects.equals(play.facts.ctrl, true));
            play.enter(state);
        }
        return continues;
    }

    private Optional<String> target(Reading given) {
        OptionalDouble number = given.find("value", 0);
        Facts from = play.facts.copy();
        from.ctrl = given.flag("ctrl", Objects.equals(from.ctrl, true));
        if (number.isEmpty() || CommonStates.isFree((int) number.getAsDouble())) {
            return number.isEmpty() ? Optional.empty() : Optional.of(END);
        }
        return play.plan.follow(given.block(), (int) number.getAsDouble(), role(), 0, from, play.motion.physics);
    }

    private Visit.Role role() {
        return play.facts.isHelper
                ? Visit.Role.HELPER
                : play.grip.isHolding() ? Visit.Role.HOLDING : Visit.Role.FOLLOWING;
    }

    /** Goes on, if a condition holds, in another move that is the rest of this state with a controller having acted. */
    void fork(Block block, Value when) {
        var taken = new ArrayList<>(play.visit.taken());
        taken.add(block);
        if (taken.size() > 2) {
            play.script.notes.leftOut(block, "it depends on the match, and the move has forked twice already");
            return;
        }
        Facts from = play.facts.copy();
        from.contact = Facts.Contact.WHIFF;
        boolean needsContact = block.guess(from).isFalse();
        from.contact = Facts.Contact.HIT;
        Facts.Contact made =
                !needsContact ? null : block.guess(from).isFalse() ? Facts.Contact.BLOCK : Facts.Contact.HIT;
        Consumer<Playthrough> handOver = play.attacks.handOver(made).andThen(play.motion.handOver());
        play.script.notes.approximated(
                block, "it leads to a move of its own, timed from the first tick on which it can act");
        var visit = new Visit(play.state().number(), role(), null, false, null, 0, List.copyOf(taken));
        play.plan.ask(block, visit, from, handOver).ifPresent(name -> exit(block, when, name));
    }

    private void exit(Block by, Value when, String target) {
        if (play.timeline.tick() == 1 && !when.isFalse()) {
            play.script.notes.approximated(by, "it cannot act before the move's first tick has been played");
        }
        Effect exit = Effect.lasting(Effect.Layer.EXIT, when, by.place(), "goto", target)
                .inOrder(play.position);
        if (play.timeline.tick() != 2 || !play.timeline.ticks.get(0).contains(exit)) {
            play.timeline.addAt(play.timeline.tick() - 1, exit);
        }
    }

    void assertSpecial(Reading given) {
        for (String key : List.of("flag", "flag2", "flag3")) {
            String flag = given.block().text(key);
            mayWalk &= !flag.equals("nowalk");
            if (!flag.isEmpty() && !flag.equals("nowalk") && !flag.equals("noautoturn")) {
                given.leaveOut(key, "our moves have nothing for " + Wording.quote(flag));
            }
        }
    }

    /** With control, a direction takes a fighter out of a state on the ground. */
    void offerToWalk() {
        Facts facts = play.facts;
        if (Objects.equals(facts.ctrl, true) && facts.stateType != 'a' && play.timeline.tick() > 1) {
            String steers = facts.stateType == 'c'
                    ? "held(down) == 0"
                    : mayWalk ? "held(5) == 0" : "held(up) > 0 or held(down) > 0";
            play.timeline.addAt(
                    play.timeline.tick() - 1,
                    Effect.lasting(
                            Effect.Layer.EXIT,
                            Value.condition(steers),
                            play.state().heading().place(),
                            "goto",
                            END));
        }
    }

    /** Ends the timeline, or makes it loop if the state has not ended. */
    void finish() {
        Timeline timeline = play.timeline;
        if (play.motion.physics == 'a' && landing.isEmpty() && play.motion.lifted) {
            landing = OptionalInt.of(CommonStates.LANDING_TICKS);
        }
        if (over) {
            timeline.endBeforeThisTick();
            return;
        }
        int start = timeline.fold();
        boolean aloft = play.motion.isAloft() && !play.facts.isHelper;
        boolean getsOut = (aloft && play.motion.falls)
                || (play.facts.isHelper && play.motion.sliding)
                || timeline.ticks.stream()
                        .skip(Math.max(0, start - 1))
                        .flatMap(List::stream)
                        .anyMatch(effect -> effect.layer() == Effect.Layer.EXIT);
        Block heading = play.state().heading();
        if (start > 0 && getsOut) {
            Value when = aloft ? Value.condition("airborne") : Value.TRUE;
            timeline.add(Effect.lasting(Effect.Layer.EXIT, when, heading.place(), "loop", start)
                    .inOrder(Integer.MAX_VALUE));
        } else {
            play.script.notes.approximated(
                    heading, "nothing that carries over ends it, so it ends after " + timeline.tick() + " ticks");
        }
    }
}
