package dev.kumite.assets.internal.mugen.state;

import dev.kumite.assets.internal.mugen.file.Action;
import dev.kumite.assets.internal.mugen.trigger.Value;
import dev.kumite.core.problem.Location;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Plays one visit to a state, tick by tick, and writes down what its controllers do. */
final class Playthrough {
    /** A state that is still going after this many ticks is taken to loop. */
    private static final int HORIZON = 900;

    /** How many conditions in one controller's values are converted case by case. */
    private static final int MOST_SPLITS = 2;

    private static final Set<String> SPLIT_BY_CASE =
            Set.of("velset", "veladd", "velmul", "posadd", "hitdef", "changestate", "projectile", "helper");

    /** Damage can be an expression, and the rest is not carried over. */
    private static final Pattern NOT_SPLIT = Pattern.compile("trigger.*|damage|.*(spark|sound).*");

    final Plan plan;
    final Script script;
    final Visit visit;
    final Facts facts;
    final Timeline timeline;
    final Motion motion = new Motion(this);
    final Attacks attacks = new Attacks(this);
    final Grip grip = new Grip(this);
    final Exits exits = new Exits(this);
    final Deeds deeds = new Deeds(this);
    private final Defences defences = new Defences(this);
    private final Spawns spawns;
    private final Starters starters;
    private final Cancels cancels;
    private final Consumer<Playthrough> handOver;

    /** The states that it has been through, the present one last. */
    final List<Statedef> states = new ArrayList<>();

    /** How often each controller's triggers have held in the present state. */
    private final Map<Block, Integer> firings = new HashMap<>();

    private boolean newAnimation = true;
    /** The place of the present controller among all those of the move, by which windows keep their order. */
    int position;

    Playthrough(Plan plan, Starters starters, Plan.Request request) {
        this.plan = plan;
        this.starters = starters;
        cancels = new Cancels(this, starters);
        script = plan.script;
        timeline = new Timeline(script.effort);
        spawns = new Spawns(this, script);
        visit = request.visit();
        facts = request.from().copy();
        facts.isHelper = visit.role() == Visit.Role.HELPER;
        handOver = request.handOver();
    }

    Statedef state() {
        return states.get(states.size() - 1);
    }

    int time() {
        return Objects.requireNonNullElse(facts.time, 0);
    }

    Playthrough play() {
        Statedef first = script.playable(visit.state()).orElseThrow();
        timeline.nextTick();
        handOver.accept(this);
        if (visit.taken().isEmpty()) {
            enter(first);
            facts.previous = visit.previous();
        } else {
            states.add(first);
        }
        grip.begin();
        while (playTick() && timeline.tick() < HORIZON) {
            facts.time = time() + 1;
            facts.playback = facts.playback == null ? null : facts.playback.next();
            timeline.nextTick();
        }
        exits.finish();
        grip.finish();
        return this;
    }

    /** Does what a Statedef's heading says. */
    void enter(Statedef state) {
        states.add(state);
        script.used.add(state.number());
        firings.clear();
        position = states.size() * Short.MAX_VALUE - 1;
        Block heading = state.heading();
        var given = new Reading(heading, facts);
        facts.previous = facts.state;
        facts.state = state.number();
        facts.time = 0;
        facts.stateType = heading.has("type") ? given.letter("type", facts.stateType) : 's';
        facts.moveType = heading.has("movetype") ? given.letter("movetype", facts.moveType) : 'i';
        facts.ctrl = given.flag("ctrl", Objects.equals(facts.ctrl, true));
        given.find("anim", 0).ifPresent(number -> show(heading, (int) number, 1));
        motion.enter(given);
        attacks.enter(given);
        deeds.gainPower(given, "poweradd", Value.TRUE);
    }

    /** Returns whether the state goes on after this tick. */
    private boolean playTick() {
        facts.written.clear();
        facts.contact = attacks.contact();
        if (time() > 0 && !facts.isHelper && !grip.isHolding()) {
            cancels.open();
            exits.offerToWalk();
        }
        int entered;
        do {
            entered = states.size();
            List<Block> controllers = state().controllers();
            for (int i = 0; i < controllers.size() && entered == states.size() && !exits.over; i++) {
                position = states.size() * Short.MAX_VALUE + i;
                run(controllers.get(i));
            }
        } while (entered != states.size());
        if (exits.over && timeline.tick() > 1) {
            return false;
        }
        motion.endTick();
        showFrame();
        attacks.endTick();
        defences.endTick();
        grip.endTick();
        return !exits.over;
    }

    private void run(Block block) {
        script.effort.spend(block.keys().size() + 1L);
        if (block.type.equals("null") || exits.landsBy(block) || starters.isFollowUp(block, this)) {
            return;
        }
        boolean branchedHere = visit.taken().contains(block);
        Value when = branchedHere
                ? Value.of(timeline.tick() == 1
                        && block.equals(visit.taken().get(visit.taken().size() - 1)))
                : attacks.simplify(block, block.condition(facts));
        if (when.isFalse()) {
            return;
        }
        block.acted = true;
        int every = new Reading(block, facts).whole("persistent", 0, 1);
        int before = firings.merge(block, 1, Integer::sum) - 1;
        if (when.isTrue() && (every <= 0 ? before > 0 : before % every != 0)) {
            return;
        }
        if (!when.isTrue() && before > 0 && every != (Deeds.happensOnce(block) ? 0 : 1) && !Exits.leaves(block)) {
            script.notes.approximated(
                    block,
                    Deeds.happensOnce(block)
                            ? "it acts only on the first tick on which its triggers hold"
                            : "it acts on every tick on which its triggers hold");
        }
        byCases(block, when, SPLIT_BY_CASE.contains(block.type) ? MOST_SPLITS : 0);
    }

    /** Runs a controller once for each way in which the match could decide its values. */
    private void byCases(Block block, Value when, int splits) {
        facts.undecided = null;
        block.keys().stream()
                .filter(key -> splits > 0 && !NOT_SPLIT.matcher(key).matches())
                .forEach(key -> block.peek(key).forEach(facts::evaluate));
        Value open = facts.undecided;
        if (open == null || when.and(open.not()) instanceof Value.Unknown) {
            act(new Reading(block, facts), when);
            return;
        }
        facts.assumed.put(open, true);
        byCases(block, when.and(open), splits - 1);
        facts.assumed.put(open, false);
        // The first exit that holds wins, so the last needs no condition of its own.
        byCases(block, Exits.leaves(block) ? when : when.and(open.not()), splits - 1);
        facts.assumed.remove(open);
    }

    private void act(Reading given, Value when) {
        Block block = given.block();
        switch (block.type) {
            case "changestate", "selfstate", "destroyself" -> exits.leave(given, when);
            case "changeanim", "ctrlset", "statetypeset" -> change(given, when);
            case "velset", "veladd", "velmul", "posadd", "posset", "posfreeze", "gravity", "turn", "playerpush" ->
                motion.act(given, when);
            case "hitdef" -> attacks.arm(given, when);
            case "nothitby", "hitby", "reversaldef", "hitoverride" -> defences.act(given, when);
            case "targetbind", "targetlifeadd", "targetstate", "targetdrop" -> grip.act(given, when);
            case "projectile", "helper" -> spawns.act(given, when);
            case "assertspecial" -> exits.assertSpecial(given);
            default -> deeds.act(given, when);
        }
    }

    /** These decide all that follows, so where only the match can say whether one acts, the move forks. */
    private void change(Reading given, Value when) {
        if (!when.isTrue()) {
            exits.fork(given.block(), when);
        } else if (given.block().type.equals("changeanim")) {
            given.find("value", 0).ifPresent(number -> show(given.block(), (int) number, given.whole("elem", 0, 1)));
        } else if (given.block().type.equals("ctrlset")) {
            facts.ctrl = given.flag("value", false);
        } else {
            facts.stateType = given.letter("statetype", given.letter("value", facts.stateType));
            facts.moveType = given.letter("movetype", facts.moveType);
            motion.physics = given.letter("physics", motion.physics);
        }
    }

    private void show(Block by, int number, int element) {
        Action action = script.actions.get(number);
        if (action == null) {
            script.notes.leftOut(by.place(), by.title() + "'s animation", "there is no action " + number);
            return;
        }
        facts.playback = new Playback(
                action, action.startOf(Keys.within(element, 1, action.frames().size()) - 1));
        newAnimation = true;
    }

    private void showFrame() {
        Playback shown = facts.playback;
        if (shown == null) {
            return;
        }
        Location place = state().heading().place();
        if (newAnimation) {
            plan.actions.add(shown.action().number());
            timeline.add(Effect.lasting(
                    Effect.Layer.LOOK,
                    Value.TRUE,
                    place,
                    "animation",
                    "action-" + shown.action().number()));
            timeline.add(Effect.lasting(Effect.Layer.LOOK, Value.of(shown.clock() > 0), place, "skip", shown.clock()));
        }
        newAnimation = false;
        timeline.add(Effect.lasting(Effect.Layer.MARK, Value.TRUE, place, "element", shown.element()));
        if (!facts.isHelper) {
            List<Action.Box> hurt = shown.frame().hurtBoxes();
            timeline.add(Effect.lasting(
                    Effect.Layer.TRAIT, Value.TRUE, states.get(0).heading().place(), "onlyHurt", true));
            timeline.add(
                    Effect.lasting(Effect.Layer.BODY, Value.of(!hurt.isEmpty()), place, "hurt", script.boxes(hurt)));
        }
    }
}
