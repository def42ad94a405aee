package dev.kumite.content;

import dev.kumite.content.internal.schema.ContentKind;
import dev.kumite.content.internal.schema.Header;
import dev.kumite.content.internal.yaml.Allowance;
import dev.kumite.content.internal.yaml.Node.Entry;
import dev.kumite.content.internal.yaml.Node.Mapping;
import dev.kumite.content.internal.yaml.Node.Word;
import dev.kumite.content.internal.yaml.SpecReader;
import dev.kumite.content.internal.yaml.Yaml;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Spec;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** One parsed file: its header, and the rest still unread. */
record Document(Source source, Spec<Header> header, Mapping body) {
    private static final String VERSION_LINE = "\"" + Header.KUMITE + ": " + Header.VERSION + "\"";

    /** Parses a file and reads its header, without which nothing else in it can be judged. */
    static Document of(Source source, Allowance allowance) {
        Mapping all = Yaml.parseMapping(source.text(), source.label(), allowance, ", starting with " + VERSION_LINE);
        if (all.entries().stream().noneMatch(entry -> entry.is(Header.KUMITE.name()))) {
            throw new ProblemException(
                    all.where(), "the file does not give the version of its format; start it with " + VERSION_LINE);
        }
        SpecReader.refuseLater(Header.KUMITE, all);
        var reader = new SpecReader();
        Spec<Header> header = reader.read(Header.SHAPE, only(all, Document::isHeader));
        reader.problems().throwIfAny();
        return new Document(source, header, only(all, entry -> !isHeader(entry)));
    }

    private static boolean isHeader(Entry entry) {
        return Header.SHAPE.find(entry.key().text()).isPresent();
    }

    private static Mapping only(Mapping all, Predicate<Entry> wanted) {
        return new Mapping(all.entries().stream().filter(wanted).toList(), all.where());
    }

    /** Refuses a file in which a key of the header seems misspelt, since the rest would then be misjudged. */
    void requireSoundHeader(ContentKind kind) {
        List<String> known = Stream.concat(kind.shape().keys().stream(), Header.SHAPE.keys().stream())
                .map(Key::name)
                .toList();
        List<Word> unknown = body.entries().stream()
                .map(Entry::key)
                .filter(name -> kind.shape().find(name.text()).isEmpty())
                .limit(SpecReader.MAX_SKIPPED)
                .toList();
        for (Word name : unknown) {
            String message = Wording.unknown("key", name.text(), known);
            if (Header.SHAPE.keys().stream().anyMatch(key -> message.endsWith(Wording.quote(key.name()) + "?"))) {
                throw new ProblemException(name.where(), message);
            }
        }
    }
}
