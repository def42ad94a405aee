package dev.kumite.game.internal;

import dev.kumite.content.Library;
import dev.kumite.core.Hashes;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Problems;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Match;
import dev.kumite.fight.Rules;
import dev.kumite.fight.Stage;
import dev.kumite.fight.spec.Encoding;
import dev.kumite.fight.spec.Spec;
import dev.kumite.game.Title;
import dev.kumite.net.NetSettings;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/**
 * The content that can be played online: whatever a library offers by name and can load. Only names from these lists ever
 * reach the library, which would take any other for the path of a file.
 */
final class Catalogue {
    private final Library library;
    private final Map<String, Rules> rulesets = new LinkedHashMap<>();
    private final Map<String, Stage> stages = new LinkedHashMap<>();
    private final Map<String, Fighter> fighters = new LinkedHashMap<>();

    /** By fighter and mode. A bot's thread may ask too. */
    private final Map<List<String>, Optional<Fighter>> baked = new ConcurrentHashMap<>();

    private final Map<String, Long> hashes = new LinkedHashMap<>();

    Catalogue(Library library) {
        this.library = library;
        library.rulesets().forEach(name -> loaded(() -> library.rules(name)).ifPresent(it -> rulesets.put(name, it)));
        library.stages().forEach(name -> loaded(() -> library.stage(name)).ifPresent(it -> stages.put(name, it)));
        for (String name : library.fighters()) {
            rulesets.keySet().stream()
                    .flatMap(mode -> fighter(name, mode).stream())
                    .findFirst()
                    .ifPresent(fighter -> fighters.put(name, fighter));
        }
        if (fighters.isEmpty()) {
            throw new ProblemException("no fighter is on offer");
        }
        rulesets.forEach((name, rules) -> hashes.put("ruleset " + name, hash(rules.definition())));
        stages.forEach((name, stage) -> hashes.put("stage " + name, hash(stage.definition())));
        fighters.forEach((name, fighter) -> hashes.put("fighter " + name, hash(fighter.definition())));
    }

    private Optional<Fighter> fighter(String name, String mode) {
        return baked.computeIfAbsent(List.of(name, mode), unused -> loaded(() -> library.fighter(name, rules(mode))));
    }

    /** One that did not load is tried again, to give its problem. */
    private Rules rules(String mode) {
        Rules known = rulesets.get(mode);
        return known != null ? known : library.rules(mode);
    }

    private static <T> Optional<T> loaded(Supplier<T> load) {
        return new Problems().attempt(Location.NOWHERE, load);
    }

    List<String> modes() {
        return List.copyOf(rulesets.keySet());
    }

    List<String> stages() {
        return List.copyOf(stages.keySet());
    }

    void requireFighter(String name) {
        offered("fighter", name, fighters.keySet());
    }

    /** Returns the settings that let in only those who have the same game, engine and content. */
    NetSettings netSettings(Title game) {
        var settings = new NetSettings(game.name(), Match.newestRevision());
        hashes.forEach(settings::content);
        return settings;
    }

    private static long hash(Spec<?> definition) {
        return Hashes.fnv1a(Encoding.encode(definition));
    }

    /** Loads a mode, on a stage or with {@link Lineup#USUAL_STAGE} on its own. Refuses a name that is not on offer. */
    Bill bill(String modeName, String stageName) {
        String mode = offered("mode", modeName, library.rulesets());
        Rules rules = rules(mode);
        String stage = stageName.isEmpty() ? Lineup.USUAL_STAGE : offered("stage", stageName, library.stages());
        var suited = new LinkedHashMap<String, Fighter>();
        fighters.keySet().forEach(name -> fighter(name, mode).ifPresent(it -> suited.put(name, it)));
        if (suited.isEmpty()) {
            throw new ProblemException("no fighter on offer can play " + Wording.quote(mode));
        }
        return new Bill(
                mode + Bill.SEPARATOR + stage,
                rules,
                stage.isEmpty() ? library.stageFor(rules) : library.stage(stage),
                suited);
    }

    /** Loads what a host's {@link Bill#note} names. */
    Bill bill(String note) {
        List<String> names = List.of(note.split(Bill.SEPARATOR, 2));
        return bill(names.get(0), names.size() > 1 ? names.get(1) : Lineup.USUAL_STAGE);
    }

    /** Returns a name as it is on offer, whatever its letter case. */
    static String offered(String kind, String name, Collection<String> names) {
        return names.stream()
                .filter(name::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> new ProblemException(Wording.unknown(kind, name, names)));
    }
}
