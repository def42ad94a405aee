package dev.kumite.content;

import dev.kumite.content.Folder.Leaf;
import dev.kumite.content.internal.schema.ContentKind;
import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.content.internal.yaml.SpecReader;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Problems;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.Extensions;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Match;
import dev.kumite.fight.MatchDecoder;
import dev.kumite.fight.Rules;
import dev.kumite.fight.Stage;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.define.StageDef;
import dev.kumite.fight.spec.Spec;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Finds and loads fighters, stages and rulesets by name, file or folder. Immutable and thread-safe. No definition is cached,
 * so loading again sees a file's latest edits.
 *
 * <pre>{@code
 * Library library = Library.bundled();
 * Rules rules = library.defaultRules();
 * Fighter mine = library.fighter("fighters/mine.yaml", rules);
 * }</pre>
 *
 * <p>A load that fails throws one {@link ProblemException} with all its problems.
 */
public final class Library {
    private final Roster roster;
    private final Extensions extensions;
    private final List<Leaf> own;

    /** For each kind that has been narrowed, all that is on offer. */
    private final Map<ContentKind, List<String>> only;

    private Library(Roster roster, Extensions extensions, List<Leaf> own, Map<ContentKind, List<String>> only) {
        this.roster = roster;
        this.extensions = extensions;
        this.own = own;
        this.only = only;
    }

    /** Returns the library of what is on the class path under {@code kumite/}, with only the built-in mechanics and movers. */
    public static Library bundled() {
        return new Library(new Roster(Library.class.getClassLoader()), Extensions.builtIn(), List.of(), Map.of());
    }

    /** Returns the library of a class loader's content, whose rulesets can name that loader's mechanics and movers. */
    public static Library of(ClassLoader loader) {
        return new Library(new Roster(loader), Extensions.load(loader), List.of(), Map.of());
    }

    /**
     * Returns a library that also offers the files in a folder and its subfolders, each by its file's name. One with a
     * name that is already on offer takes that one's place. The folder is listed now, so a file that is added later is not offered.
     */
    public Library withFolder(Path folder) {
        if (!Files.isDirectory(folder)) {
            throw new ProblemException(TextFiles.locate(folder), "there is no such folder");
        }
        var more = new ArrayList<>(own);
        more.addAll(Folder.leaves(Folder.files(folder, Folder.MAX_DEPTH), roster));
        return new Library(roster, extensions, List.copyOf(more), only);
    }

    /**
     * Returns a library that offers only these of its fighters, in this order, even after {@link #withFolder}. The
     * bundled ones that are left out can still be extended.
     */
    public Library withOnlyFighters(List<String> names) {
        return withOnly(ContentKind.FIGHTER, names);
    }

    /** Does the same for stages. A ruleset whose stage is left out is played on the first of these. */
    public Library withOnlyStages(List<String> names) {
        return withOnly(ContentKind.STAGE, names);
    }

    /** Does the same for rulesets. The first is the default. */
    public Library withOnlyRulesets(List<String> names) {
        return withOnly(ContentKind.RULES, names);
    }

    private Library withOnly(ContentKind kind, List<String> names) {
        if (names.isEmpty()) {
            throw new ProblemException("at least one " + kind.noun() + " must be on offer");
        }
        List<String> known = offered(kind);
        var narrowed = new HashMap<>(only);
        narrowed.put(
                kind,
                names.stream().map(name -> spelt(kind, name, known)).distinct().toList());
        return new Library(roster, extensions, own, Map.copyOf(narrowed));
    }

    private static String spelt(ContentKind kind, String name, List<String> known) {
        return known.stream()
                .filter(name::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> new ProblemException(Wording.unknown(kind.noun(), name, known)));
    }

    /** Returns a library whose rulesets can name these mechanics and movers. */
    public Library withExtensions(Extensions available) {
        return new Library(roster, available, own, only);
    }

    /** Returns the mechanics and movers that its rulesets can name. */
    public Extensions extensions() {
        return extensions;
    }

    /** Builds an {@linkplain Match#encode encoded} match again, in the looks of whatever on offer has the same names. */
    public Match match(byte[] encoded) {
        return new MatchDecoder(extensions, new Looks(this)).decode(encoded);
    }

    /** Returns the names of the fighters on offer, in order. */
    public List<String> fighters() {
        return offered(ContentKind.FIGHTER);
    }

    /** Returns the names of the stages on offer, in order. */
    public List<String> stages() {
        return offered(ContentKind.STAGE);
    }

    /** Returns the names of the rulesets on offer, in order. */
    public List<String> rulesets() {
        return offered(ContentKind.RULES);
    }

    /** Loads a ruleset by a name on offer, or from a file or a folder. */
    public Rules rules(String nameOrPath) {
        return rules(lineage(ContentKind.RULES, nameOrPath));
    }

    /** Loads the first ruleset on offer. */
    public Rules defaultRules() {
        return rules(first(ContentKind.RULES));
    }

    /** Loads a stage by a name on offer, or from a file or a folder. */
    public Stage stage(String nameOrPath) {
        return lineage(ContentKind.STAGE, nameOrPath).bake(StageDef.SHAPE, Stage::of);
    }

    /** Loads the stage that a ruleset names, or else the first on offer. */
    public Stage stageFor(Rules rules) {
        Spec<RulesDef> definition = rules.definition();
        if (!definition.has(RulesDef.STAGE)) {
            return stage(first(ContentKind.STAGE));
        }
        String name = definition.get(RulesDef.STAGE);
        if (named(ContentKind.STAGE, name).isPresent()) {
            return stage(name);
        }
        if (find(ContentKind.STAGE, name).isPresent()) {
            return stage(first(ContentKind.STAGE));
        }
        Location where = definition.where(RulesDef.STAGE);
        Path file = Folder.fileAt(TextFiles.path(where.file()).resolveSibling(TextFiles.path(name)))
                .orElseThrow(() -> new ProblemException(where, Wording.unknown("stage", name, stages())));
        return stage(file.toString());
    }

    /** Loads a fighter for play under a ruleset, by a name on offer or from a file or a folder. */
    public Fighter fighter(String nameOrPath, Rules rules) {
        return fighter(lineage(ContentKind.FIGHTER, nameOrPath), rules);
    }

    /**
     * Loads content of any kind to learn what is wrong with it. A folder stands for every YAML file in and under it. A file
     * that another of these extends is judged as part of that one, and so need not be complete.
     *
     * @param rules what fighters are loaded for
     * @param problems receives what is wrong
     * @return how many definitions were checked
     */
    public int check(List<String> namesOrPaths, Rules rules, Problems problems) {
        return check(namesOrPaths, rules, problems, new ExtraChecks() {});
    }

    /** Checks in the same way, and runs checks of the caller's own too. The files that those claim are counted. */
    public int check(List<String> namesOrPaths, Rules rules, Problems problems, ExtraChecks extra) {
        var sources = new ArrayList<Source>();
        var files = new LinkedHashSet<Path>();
        for (String name : namesOrPaths) {
            List<Source> named = Stream.of(ContentKind.values())
                    .flatMap(kind -> named(kind, name).stream())
                    .toList();
            sources.addAll(named);
            if (named.isEmpty()) {
                problems.attempt(Location.of(Wording.plain(name)), () -> filesAt(name, extra))
                        .ifPresent(files::addAll);
            }
        }
        List<Path> claimed = files.stream().filter(extra::claims).toList();
        claimed.forEach(files::remove);
        Folder.leaves(List.copyOf(files), roster).forEach(leaf -> sources.add(new Source.OnDisk(leaf.file())));
        sources.forEach(source ->
                note(problems, Location.of(source.label()), () -> check(Lineage.of(source, roster), rules, extra)));
        claimed.forEach(file -> note(problems, TextFiles.locate(file), () -> extra.checkFile(file)));
        return sources.size() + claimed.size();
    }

    private List<Path> filesAt(String name, ExtraChecks extra) {
        Path path = TextFiles.path(name);
        if (!Files.isDirectory(path)) {
            List<String> known = Stream.of(ContentKind.values())
                    .flatMap(kind -> offered(kind).stream())
                    .toList();
            return List.of(Folder.fileAt(path).orElseThrow(() -> notFound("name", name, known)));
        }
        List<Path> files = Folder.files(path, Folder.MAX_DEPTH, extra::seeks);
        if (files.isEmpty()) {
            throw new ProblemException(TextFiles.locate(path), "this folder has no YAML files");
        }
        return files;
    }

    private static void note(Problems problems, Location file, Runnable check) {
        problems.attempt(file, () -> {
            check.run();
            return true;
        });
    }

    private void check(Lineage lineage, Rules rules, ExtraChecks extra) {
        switch (lineage.kind()) {
            case FIGHTER -> extra.checkFighter(fighter(lineage, rules));
            case STAGE -> extra.checkStage(lineage.bake(StageDef.SHAPE, Stage::of));
            case RULES -> extra.checkStage(stageFor(rules(lineage)));
        }
    }

    private Rules rules(Lineage lineage) {
        Rules rules = lineage.bake(RulesDef.SHAPE, spec -> Rules.of(spec, extensions));
        OverrideNames.check(rules, extensions, () -> fightersKnownTo(lineage));
        return rules;
    }

    /** Returns those on offer and those beside a ruleset's files, as far as they can be read. */
    private Stream<Spec<FighterDef>> fightersKnownTo(Lineage ruleset) {
        Stream<Source> beside = ruleset.documents().stream()
                .flatMap(document -> Folder.beside(document.source()).stream())
                .distinct()
                .map(Source.OnDisk::new);
        Stream<Source> offered =
                all(ContentKind.FIGHTER).stream().flatMap(name -> find(ContentKind.FIGHTER, name).stream());
        return Stream.concat(offered, beside)
                .flatMap(source -> new Problems().attempt(Location.NOWHERE, () -> Lineage.of(source, roster)).stream())
                .filter(lineage -> lineage.kind() == ContentKind.FIGHTER)
                .map(lineage -> lineage.read(FighterDef.SHAPE, new SpecReader()));
    }

    private static Fighter fighter(Lineage lineage, Rules rules) {
        return lineage.bake(FighterDef.SHAPE, spec -> Fighter.of(spec, rules));
    }

    private Lineage lineage(ContentKind kind, String nameOrPath) {
        Source source = named(kind, nameOrPath).orElseGet(() -> new Source.OnDisk(fileOf(kind, nameOrPath)));
        Lineage lineage = Lineage.of(source, roster);
        if (lineage.kind() != kind) {
            String hint = lineage.kind() == ContentKind.FIGHTER
                    ? "; a " + kind.noun() + " says \"kind: " + kind.word() + "\""
                    : "";
            throw new ProblemException(
                    Location.of(source.label()),
                    "this is a " + lineage.kind().noun() + ", not a " + kind.noun() + hint);
        }
        return lineage;
    }

    private Optional<Source> named(ContentKind kind, String name) {
        boolean leftOut = only.containsKey(kind) && offered(kind).stream().noneMatch(name::equalsIgnoreCase);
        return leftOut ? Optional.empty() : find(kind, name);
    }

    private Optional<Source> find(ContentKind kind, String name) {
        return own(kind)
                .filter(leaf -> leaf.name().equalsIgnoreCase(name))
                .reduce((earlier, later) -> later)
                .<Source>map(leaf -> new Source.OnDisk(leaf.file()))
                .or(() -> roster.find(kind, name));
    }

    private Path fileOf(ContentKind kind, String name) {
        Path path = TextFiles.path(name);
        if (!name.isEmpty() && Files.isDirectory(path)) {
            return Folder.only(kind, path, roster);
        }
        return Folder.fileAt(path).orElseThrow(() -> notFound(kind.noun(), name, offered(kind)));
    }

    private static ProblemException notFound(String noun, String name, List<String> known) {
        return Folder.looksLikePath(name)
                ? new ProblemException(Location.of(Wording.plain(name)), "there is no such file or folder")
                : new ProblemException(
                        Wording.unknown(noun, name, known) + " (there is no such file or folder either)");
    }

    private Stream<Leaf> own(ContentKind kind) {
        return own.stream().filter(leaf -> leaf.kind().orElse(ContentKind.FIGHTER) == kind);
    }

    private List<String> offered(ContentKind kind) {
        List<String> chosen = only.get(kind);
        return chosen != null ? chosen : all(kind);
    }

    private List<String> all(ContentKind kind) {
        var seen = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        return Stream.concat(roster.offered(kind).stream(), own(kind).map(Leaf::name))
                .filter(seen::add)
                .toList();
    }

    private String first(ContentKind kind) {
        return offered(kind).stream()
                .findFirst()
                .orElseThrow(() -> new ProblemException("no " + kind.noun() + " is on offer; name the file of one"));
    }
}
