package dev.kumite.lab.combo;

import dev.kumite.fight.Fighter;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.HitDef;
import dev.kumite.input.Directions;
import dev.kumite.lab.internal.Shots;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** A fighter's actions, and what follows from them for a search. Immutable. */
final class Arsenal {
    final List<Action> actions;

    /** What the player holds between actions, facing right: the directions of every charge. */
    final long rest;

    /** The ticks of the longest charge. */
    final int chargeTicks;

    /** The ticks of the longest entry. */
    final int entryTicks;

    private final boolean anyHitsDowned;

    Arsenal(Fighter fighter) {
        Stream<Action> moves = fighter.moves().stream()
                .flatMap(move -> move.command().stream()
                        .map(command ->
                                new Action(move, command.example(fighter.rules().buttons()))))
                .filter(action -> action.entry.length > 0);
        Stream<Action> jumps =
                LongStream.of(Directions.RIGHT, 0, Directions.LEFT).mapToObj(side -> new Action(Directions.UP | side));
        actions = Stream.concat(moves, jumps).toList();
        rest = actions.stream().mapToLong(action -> action.charge).reduce(0, (a, b) -> a | b);
        chargeTicks =
                actions.stream().mapToInt(action -> action.chargeTicks).max().orElse(0);
        entryTicks =
                actions.stream().mapToInt(action -> action.entry.length).max().orElse(1);
        anyHitsDowned = fighter.moves().stream().anyMatch(Action::hitsDowned)
                || fighter.definition().get(FighterDef.ENTITIES).values().stream()
                        .flatMap(Shots::hitsOf)
                        .anyMatch(hit -> hit.has(HitDef.DOWNED));
    }

    /** Returns whether an action could lead to a hit on an opponent who lies on the floor. */
    boolean reachesDowned(Action action) {
        return anyHitsDowned && !action.missesDowned;
    }
}
