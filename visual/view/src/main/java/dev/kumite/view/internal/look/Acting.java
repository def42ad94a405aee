package dev.kumite.view.internal.look;

import dev.kumite.anim.graph.Chooser;
import dev.kumite.anim.graph.Tier;
import dev.kumite.anim.graph.Validator;
import dev.kumite.anim.rig.Rig;
import dev.kumite.core.problem.Location;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Move;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.view.look.Bearing;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A fighter's clips by name, and which of them it plays when. Where a clip is missing, it stands. Thread-safe. */
public final class Acting {
    private final Rig rig;
    private final Map<String, Take> takes;
    private final Map<String, String> moves;
    private final Map<Chooser.Table, Chooser<String>> tables;
    private final Map<Bearing, Take> bearings = new EnumMap<>(Bearing.class);
    private final Take stand;

    /**
     * Puts the parts together.
     *
     * @param takes must have one for {@link Bearing#STAND}
     * @param moves has the name of a clip for the names and families of moves. The second half of a plain throw goes by
     *     the throw's name and {@code -hold}
     */
    public Acting(
            Rig rig, Map<String, Take> takes, Map<String, String> moves, Map<Chooser.Table, Chooser<String>> tables) {
        this.rig = rig;
        this.takes = new TreeMap<>(takes);
        this.moves = Map.copyOf(moves);
        this.tables = Map.copyOf(tables);
        stand = Objects.requireNonNull(takes.get(Bearing.STAND.clipName()), "there is no clip to stand in");
        for (Bearing bearing : Bearing.values()) {
            bearings.put(bearing, takes.getOrDefault(bearing.clipName(), stand));
        }
    }

    /** Returns the body that it is for. */
    public Rig rig() {
        return rig;
    }

    /** Returns the clip with a name, if there is one. Allocates nothing. */
    public @Nullable Take named(String name) {
        return takes.get(name);
    }

    /** Returns the clip for a bearing. Allocates nothing. */
    public Take of(Bearing bearing) {
        return bearings.getOrDefault(bearing, stand);
    }

    /** Returns the clip that the tables choose. Allocates nothing. */
    public Take of(Reaction reaction, String stance, Tier tier) {
        Chooser<String> table = tables.get(reaction.table());
        String name = table == null ? null : table.choose(reaction.spelling(), stance, tier);
        return name == null ? stand : takes.getOrDefault(name, stand);
    }

    /** Returns the clip for one of a fighter's moves, or null if the move shows nothing but its posture. */
    public @Nullable Take of(Fighter fighter, Move move) {
        boolean hold = !fighter.moves().contains(move);
        List<String> names = hold ? List.of(move.name() + "-hold") : List.of(move.name(), move.family());
        return takes.get(names.stream()
                .map(moves::get)
                .filter(Objects::nonNull)
                .findFirst()
                .orElseGet(() -> Casting.clipFor(move)));
    }

    /** Bakes the clips that a fighter can play beside those of its listed moves, so that no tick of a match has to. */
    public void bakeStates(Fighter fighter) {
        bearings.values().forEach(Take::clip);
        Stream.of(Casting.THROW_FORWARD, Casting.THROW_OVER)
                .map(takes::get)
                .filter(Objects::nonNull)
                .forEach(Take::clip);
        Stream.concat(Stream.of(""), fighter.definition().get(FighterDef.STANCES).keySet().stream())
                .forEach(stance -> Stream.of(Reaction.values())
                        .forEach(reaction -> Stream.of(Tier.values())
                                .forEach(tier -> of(reaction, stance, tier).clip())));
    }

    /** Returns a validator that knows its clips and tables, and demands all that a fighter will ask of it. */
    public Validator validator(Fighter fighter, Location where) {
        var validator = new Validator(rig, where)
                .stances(fighter.definition().get(FighterDef.STANCES).keySet());
        takes.forEach((name, take) -> validator.clip(name, take.source()));
        tables.forEach((table, chooser) -> validator.table(
                table,
                chooser,
                Stream.of(Reaction.values())
                        .filter(reaction -> reaction.table() == table)
                        .map(Reaction::spelling)
                        .toList()));
        Stream.of(Bearing.values()).forEach(bearing -> validator.needsClip(bearing.clipName(), 0, where));
        return validator;
    }
}
