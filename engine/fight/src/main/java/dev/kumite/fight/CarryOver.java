package dev.kumite.fight;

import dev.kumite.core.problem.Problems;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.part.Meters;
import dev.kumite.fight.spec.Key;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/** Moves a match's situation onto other definitions: copies the fields by name, then mends what no longer fits. */
final class CarryOver {
    /** A body that the stage has shrunk away from is drawn this share of the way to the centre at a time. */
    private static final int STEPS_TO_CENTRE = 64;

    private final Match from;
    private final Match onto;
    /** The scope that each entity had, by the scope of its new place. */
    private final Map<String, String> entityScopes = new TreeMap<>();

    CarryOver(Match from, Match onto) {
        this.from = from;
        this.onto = onto;
    }

    /** Refuses the changes after which the situation would mean nothing. */
    static void requireSameGame(Match from, Match onto) {
        record Fixture(String name, Key<RulesDef, ?> key, Function<Match, Object> value) {}
        var problems = new Problems();
        for (Fixture fixture : List.of(
                new Fixture("the players or their teams", RulesDef.TEAMS, CarryOver::seating),
                new Fixture(
                        "the size of a team",
                        RulesDef.TEAM,
                        match -> match.rules().teamSize()),
                new Fixture(
                        "the buttons", RulesDef.INPUT, match -> match.rules().buttons()),
                new Fixture("the mover", RulesDef.MOVER, Match::moverId),
                new Fixture(
                        "the contest", RulesDef.ARENA, match -> match.arena().contest()))) {
            if (!fixture.value().apply(from).equals(fixture.value().apply(onto))) {
                problems.add(
                        onto.rules().definition().where(fixture.key()),
                        fixture.name() + " cannot change in the middle of a match; start a new one");
            }
        }
        problems.throwIfAny();
    }

    private static List<String> seating(Match match) {
        return match.players().stream()
                .map(player -> player.team() + " " + player.id())
                .toList();
    }

    void run() {
        for (Body body : onto.bodies) {
            placeEntities(from.bodies[body.index()], body);
        }
        onto.state().takeByName(from.state(), this::formerName);
        onto.rounds().carryOver(from.rounds());
        for (Player player : onto.players) {
            Player before = from.players[player.slot()];
            player.history().carryOver(before.history());
            player.bench.carryOver(before.bench);
        }
        for (Body body : onto.bodies) {
            Body before = from.bodies[body.index()];
            mendAction(before, body);
            mendAmounts(before, body);
            mendEntities(body);
            bringOntoStage(before, body);
        }
        for (Body body : onto.bodies) {
            Body holder = body.holder();
            if (holder != null && Holds.holds(from.bodies[holder.index()]) && !Holds.holds(holder)) {
                Holds.drop(body);
            }
        }
    }

    /** An entity keeps its place if the pool still has it, and takes a free one if not. Those over a limit are lost. */
    private void placeEntities(Body before, Body body) {
        List<String> kinds = body.fighter().symbols.entities;
        int[] counts = new int[kinds.size()];
        var displaced = new ArrayDeque<Integer>();
        var free = new ArrayDeque<Integer>();
        int places = body.pool.places.length;
        for (int place = 0; place < Math.max(places, before.pool.places.length); place++) {
            int kind = place < before.pool.places.length && before.pool.places[place].onStage()
                    ? kinds.indexOf(before.pool.places[place].playhead.name())
                    : -1;
            boolean lives = kind >= 0
                    && ++counts[kind] <= body.fighter().entityKinds[kind].limit();
            if (lives && place >= places) {
                displaced.add(place);
            } else if (!lives && place < places) {
                free.add(place);
            }
        }
        for (int place : free) {
            entityScopes.put(scope(body, place), displaced.isEmpty() ? "" : scope(body, displaced.remove()));
        }
    }

    private static String scope(Body body, int place) {
        return "player" + body.player().slot() + ".body"
                + body.player().bodies().indexOf(body) + ".entity" + place + ".";
    }

    /** A place that nothing moves into has no former name, and so stays empty. */
    private String formerName(String field) {
        int end = field.lastIndexOf('.') + 1;
        String scope = entityScopes.get(field.substring(0, end));
        return scope == null ? field : scope.isEmpty() ? "" : scope + field.substring(end);
    }

    private static void mendEntities(Body body) {
        for (Entity entity : body.pool.places) {
            if (entity.onStage()) {
                entity.playhead.shorten(entity.kind().timeline().duration());
            }
        }
    }

    private static void mendAction(Body before, Body body) {
        body.recoil.carryOver(before.recoil);
        body.selector.carryOver(before.selector);
        body.controller().stances.carryOver();
        Move move = body.move();
        Move former = before.move();
        if (former == null) {
            return;
        }
        if (move == null) {
            body.playhead.clear();
            body.controller().release();
        } else {
            boolean waitsToLand = move.untilLanding && before.moveTick() > former.duration();
            body.playhead.shorten(move.duration() + (waitsToLand ? 1 : 0));
        }
    }

    /** Full health stays full, so that a bar does not drop when its fighter is made sturdier. */
    private static void mendAmounts(Body before, Body body) {
        boolean full = before.health() == before.fighter().maxHealth();
        body.setHealth(full ? body.fighter().maxHealth() : before.health());
        Meters meters = body.meters();
        for (int meter = 0; meter < meters.count(); meter++) {
            meters.gain(meter, 0); // Any gain stops at the meter's limit.
        }
    }

    /** Walls push a body back by themselves, but an edge would count it out. */
    private void bringOntoStage(Body before, Body body) {
        if (from.stage().fingerprint == onto.stage().fingerprint || from.space.isOut(before)) {
            return;
        }
        for (int left = STEPS_TO_CENTRE - 1; left >= 0 && onto.space.isOut(body); left--) {
            body.moveTo((int) ((long) before.x() * left / STEPS_TO_CENTRE), (int)
                    ((long) before.z() * left / STEPS_TO_CENTRE));
        }
    }
}
