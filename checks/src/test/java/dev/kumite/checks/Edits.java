package dev.kumite.checks;

import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.Problems;
import dev.kumite.fight.Body;
import dev.kumite.fight.Entrant;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Match;
import dev.kumite.fight.Move;
import dev.kumite.fight.Player;
import dev.kumite.fight.define.EntityDef;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.spec.Spec;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;

/** Seeded edits of the fighters in a match, such as a designer makes. */
final class Edits {
    private Edits() {}

    /** Returns the card with the moves, entities, stances and variables of each fighter in another order. */
    static Card reordered(Card card, Random random) {
        return edit(card, card.match(), body -> {
            Spec<FighterDef> spec = body.fighter().definition();
            return Fighter.of(
                    spec.with(FighterDef.MOVES, shuffled(spec.get(FighterDef.MOVES), random))
                            .with(FighterDef.ENTITIES, shuffled(spec.get(FighterDef.ENTITIES), random))
                            .with(FighterDef.STANCES, shuffled(spec.get(FighterDef.STANCES), random))
                            .with(FighterDef.VARIABLES, shuffled(spec.get(FighterDef.VARIABLES), random)),
                    card.rules());
        });
    }

    /** Returns the card with some fighters of a match edited, each in the move that it is in, if any. */
    static Card changed(Card card, Match match, Random random) {
        return edit(card, match, body -> {
            Move move = body.move();
            if (move == null && random.nextInt(4) > 0) {
                return body.fighter();
            }
            Spec<FighterDef> spec = change(body.fighter().definition(), move == null ? "" : move.name(), random);
            // An edit that does not load never reaches a match.
            return new Problems()
                    .attempt(Location.NOWHERE, () -> Fighter.of(spec, card.rules()))
                    .orElse(body.fighter());
        });
    }

    private static Card edit(Card card, Match match, Function<Body, Fighter> editor) {
        var entrants = new ArrayList<Entrant>();
        for (Player player : match.players()) {
            entrants.add(
                    Entrant.of(player.id(), player.bodies().stream().map(editor).toArray(Fighter[]::new))
                            .withTeam(player.team())
                            .withScheme(player.scheme()));
        }
        return new Card(card.rules(), card.stage(), entrants, card.seed());
    }

    private static Spec<FighterDef> change(Spec<FighterDef> spec, String playing, Random random) {
        Map<String, Spec<MoveDef>> moves = shuffled(spec.get(FighterDef.MOVES), random);
        String name =
                moves.containsKey(playing) ? playing : moves.keySet().iterator().next();
        Spec<MoveDef> move = moves.get(name);
        switch (random.nextInt(5)) {
            case 0, 1 -> moves.remove(name);
            case 2 ->
                moves.put(
                        "added" + random.nextInt(1000),
                        move.without(MoveDef.FAMILY).with(MoveDef.PRIORITY, 1));
            default -> moves.put(name, retimed(move, random));
        }
        Map<String, Spec<EntityDef>> entities = shuffled(spec.get(FighterDef.ENTITIES), random);
        entities.replaceAll((unused, entity) -> entity.with(EntityDef.LIMIT, 1 + random.nextInt(3))
                .with(
                        EntityDef.DURATION,
                        entity.get(EntityDef.TIMELINE).isEmpty()
                                ? 1 + random.nextInt(90)
                                : entity.get(EntityDef.DURATION)));
        return spec.with(FighterDef.MOVES, moves)
                .with(FighterDef.ENTITIES, entities)
                .with(FighterDef.HEALTH, 5000 + random.nextInt(10_000));
    }

    private static Spec<MoveDef> retimed(Spec<MoveDef> move, Random random) {
        return move.has(MoveDef.STARTUP)
                ? move.with(MoveDef.STARTUP, 1 + random.nextInt(15)).with(MoveDef.RECOVERY, 1 + random.nextInt(15))
                : move.with(MoveDef.DURATION, 1 + random.nextInt(60));
    }

    private static <T> Map<String, T> shuffled(Map<String, T> table, Random random) {
        List<String> names = new ArrayList<>(table.keySet());
        Collections.shuffle(names, random);
        var shuffled = new LinkedHashMap<String, T>();
        names.forEach(name -> shuffled.put(name, table.get(name)));
        return shuffled;
    }
}
