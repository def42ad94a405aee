package dev.kumite.fight;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.define.TeamAction;
import dev.kumite.fight.spec.Spec;
import dev.kumite.input.Command;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that decides whether a move can start, beside its command. */
final class Requirements {
    static final int ANY_STANCE = -2;

    /** The {@link Situation} bits from which it starts without a cancel. */
    final int from;

    final boolean onGround;
    final boolean inAir;
    final int stance;
    final @Nullable ToIntFunction<Actor> when;
    final int priority;
    /** By resource. */
    final int[] cost;

    final boolean free;
    /** The index of its family among those counted, or -1. */
    final int counter;

    final int perJump;
    final int cooldownTicks;
    /** The entity that it spawns first, which must be under its limit, or -1. */
    final int entity;

    final @Nullable TeamAction team;

    Requirements(Spec<MoveDef> spec, String family, @Nullable Command command, List<Window> windows, Baker baker) {
        int usual = command != null && command.airborne() ? Situation.AIR : Situation.GROUND;
        int given = spec.get(MoveDef.FROM).isEmpty() ? usual : baker.bits(spec, MoveDef.FROM, Situation::of);
        onGround = (given & Situation.GROUND) != 0;
        inAir = (given & Situation.AIR) != 0;
        List<String> tags = spec.get(MoveDef.TAGS);
        boolean special = tags.contains("special") || tags.contains("super");
        from = spec.get(MoveDef.FOLLOW_UP) ? Situation.NONE : given | (onGround && special ? Situation.PRE_JUMP : 0);
        stance = spec.has(MoveDef.STANCE)
                ? baker.index(spec, MoveDef.STANCE, name -> baker.stance(name, "any", ANY_STANCE))
                : Stances.NONE;
        when = baker.expression(spec, MoveDef.WHEN);
        priority = spec.get(MoveDef.PRIORITY);
        cost = costs(spec, baker);
        free = Arrays.stream(cost).allMatch(amount -> amount == 0);
        counter = baker.symbols.counted.indexOf(family);
        perJump = spec.find(MoveDef.PER_JUMP).orElse(Integer.MAX_VALUE);
        cooldownTicks = spec.find(MoveDef.COOLDOWN).orElse(0);
        entity = windows.stream()
                .flatMap(window -> Stream.ofNullable(window.when == null ? window.spawn : null))
                .map(Window.Spawn::entity)
                .findFirst()
                .orElse(-1);
        team = windows.stream()
                .flatMap(window -> Stream.ofNullable(window.team))
                .findFirst()
                .orElse(null);
    }

    private static int[] costs(Spec<MoveDef> spec, Baker baker) {
        baker.budget.table(baker.symbols.resources.size());
        int[] costs = new int[baker.symbols.resources.size()];
        spec.get(MoveDef.COST)
                .forEach((name, text) -> baker.attempt(spec.where(MoveDef.COST, name), () -> {
                    if (!text.matches("\\d{1,7}")) {
                        throw new ProblemException("a cost is a whole number from 0, not " + Wording.quote(text));
                    }
                    costs[Symbols.indexIn(baker.symbols.resources, name, "resource")] = Integer.parseInt(text);
                    return name;
                }));
        return costs;
    }
}
