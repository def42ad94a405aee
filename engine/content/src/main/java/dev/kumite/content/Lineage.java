package dev.kumite.content;

import dev.kumite.content.internal.schema.ContentKind;
import dev.kumite.content.internal.schema.Header;
import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.content.internal.yaml.Allowance;
import dev.kumite.content.internal.yaml.SpecReader;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Problems;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.Spec;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A file and then each that it extends. It is read once.
 *
 * @param allowance has counted those files, and goes on to count their marker files
 */
record Lineage(ContentKind kind, List<Document> documents, Allowance allowance) {
    private static final int MAX_FILES = 16;

    /** Follows {@code extends} from a file to its last base. */
    static Lineage of(Source source, Roster roster) {
        var allowance = new Allowance();
        var documents = new ArrayList<>(List.of(Document.of(source, allowance)));
        Document last = documents.get(0);
        Optional<ContentKind> kind = last.header().find(Header.KIND);
        while (last.header().has(Header.EXTENDS)) {
            Location where = last.header().where(Header.EXTENDS);
            Source base = baseOf(last, kind, roster);
            requireNew(base, documents, where);
            last = Document.of(base, allowance);
            documents.add(last);
            Optional<ContentKind> inherited = last.header().find(Header.KIND);
            if (kind.isPresent() && inherited.isPresent() && !kind.equals(inherited)) {
                throw new ProblemException(
                        where,
                        "a " + kind.get().noun() + " cannot extend a "
                                + inherited.get().noun());
            }
            kind = kind.or(() -> inherited);
        }
        var lineage = new Lineage(kind.orElse(ContentKind.FIGHTER), documents, allowance);
        documents.forEach(document -> document.requireSoundHeader(lineage.kind()));
        return lineage;
    }

    private static Source baseOf(Document child, Optional<ContentKind> kind, Roster roster) {
        String name = child.header().get(Header.EXTENDS);
        List<ContentKind> kinds = kind.map(List::of).orElse(List.of(ContentKind.values()));
        Location where = child.header().where(Header.EXTENDS);
        Optional<Source> bundled =
                kinds.stream().flatMap(each -> roster.find(each, name).stream()).findFirst();
        if (bundled.isPresent()) {
            return bundled.get();
        }
        if (child.source() instanceof Source.OnDisk onDisk) {
            Path path = onDisk.file().resolveSibling(pathAt(where, name));
            Optional<Path> file = Folder.fileAt(path);
            if (file.isPresent()) {
                return new Source.OnDisk(file.get());
            }
            if (Folder.looksLikePath(name)) {
                throw new ProblemException(
                        where, "cannot extend " + TextFiles.locate(path) + ": there is no such file");
            }
        }
        List<String> known =
                kinds.stream().flatMap(each -> roster.extendable(each).stream()).toList();
        throw new ProblemException(where, Wording.unknown("base", name, known));
    }

    private static Path pathAt(Location where, String name) {
        try {
            return TextFiles.path(name);
        } catch (ProblemException refusal) {
            throw new ProblemException(where, refusal.problems().get(0).message());
        }
    }

    private static void requireNew(Source base, List<Document> documents, Location where) {
        if (documents.stream().anyMatch(document -> document.source().identity().equals(base.identity()))) {
            String circle = documents.stream()
                    .map(document -> document.source().label())
                    .collect(Collectors.joining(" extends "));
            throw new ProblemException(
                    where, "these files extend each other in a circle: " + circle + " extends " + base.label());
        }
        if (documents.size() == MAX_FILES) {
            throw new ProblemException(where, "more than " + MAX_FILES + " files extend one another here");
        }
    }

    /** Returns the files that the first one inherits from. */
    Stream<Source> bases() {
        return documents.stream().skip(1).map(Document::source);
    }

    /** Reads the files and merges them. The reader keeps what is wrong. */
    <K> Spec<K> read(Shape<K> shape, SpecReader reader) {
        Spec<K> spec = shape.blank();
        for (int i = documents.size() - 1; i >= 0; i--) {
            Document document = documents.get(i);
            spec = withMarkersBaked(reader.read(shape, document.body()), document.source(), reader.problems())
                    .over(spec);
        }
        return spec;
    }

    @SuppressWarnings("unchecked") // A spec's shape fixes its type.
    private <K> Spec<K> withMarkersBaked(Spec<K> spec, Source source, Problems problems) {
        return spec.shape().equals(FighterDef.SHAPE)
                ? (Spec<K>) ClipMarkers.bake((Spec<FighterDef>) spec, source, allowance, problems)
                : spec;
    }

    /** Reads the files, merges them and bakes the result, with the problems of all three steps in one refusal. */
    <K, T> T bake(Shape<K> shape, Function<Spec<K>, T> baker) {
        var reader = new SpecReader();
        Spec<K> spec = read(shape, reader);
        Problems problems = reader.problems();
        if (problems.isEmpty()) {
            return baker.apply(spec);
        }
        if (reader.hasGivenUp() || allowance.isSpent()) {
            throw new ProblemException(problems.list());
        }
        try {
            T unused = baker.apply(spec);
        } catch (ProblemException refusal) {
            var doubts = new Doubts(shape, documents, reader.skipped());
            refusal.problems().stream()
                    .filter(problem -> !doubts.cover(problem))
                    .forEach(problem -> problems.add(problem.location(), problem.message()));
        }
        throw new ProblemException(problems.list());
    }
}
