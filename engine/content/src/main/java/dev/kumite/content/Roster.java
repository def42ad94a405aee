package dev.kumite.content;

import dev.kumite.content.internal.schema.ContentKind;
import dev.kumite.content.internal.schema.Header;
import dev.kumite.content.internal.yaml.Allowance;
import dev.kumite.content.internal.yaml.SpecReader;
import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.ShapeBuilder;
import dev.kumite.fight.spec.Spec;
import java.net.URL;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The content on a class path: files under {@code kumite/}, and indexes that say which are on offer. */
final class Roster {
    private static final String ROOT = "kumite/";
    static final String INDEX = ROOT + "index.yaml";

    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{N}_ -]*");
    private static final ShapeBuilder<Roster> KEYS = new ShapeBuilder<>("index");
    private static final Shape<Roster> SHAPE = KEYS.shape();
    private static final Map<ContentKind, Key<Roster, List<String>>> LISTS = new EnumMap<>(ContentKind.class);

    static {
        for (ContentKind kind : ContentKind.values()) {
            LISTS.put(kind, KEYS.names(kind.folder()).is("The names on offer, in order."));
        }
    }

    private final ClassLoader loader;
    private final List<Spec<Roster>> indexes = new ArrayList<>();

    Roster(ClassLoader loader) {
        this.loader = loader;
        var reader = new SpecReader();
        for (URL url : loader.resources(INDEX).toList()) {
            indexes.add(reader.read(
                    SHAPE,
                    Document.of(new Source.Bundled(INDEX, url), new Allowance()).body()));
        }
        reader.problems().throwIfAny();
    }

    /** Returns the names on offer, in order. */
    List<String> offered(ContentKind kind) {
        Key<Roster, List<String>> list = Objects.requireNonNull(LISTS.get(kind));
        return indexes.stream()
                .flatMap(index -> index.get(list).stream())
                .distinct()
                .toList();
    }

    /** Returns the names on offer and those that they extend. A class path cannot be listed, so others stay unknown. */
    List<String> extendable(ContentKind kind) {
        Stream<String> bases = offered(kind).stream()
                .flatMap(name -> find(kind, name).stream())
                .flatMap(source -> Document.of(source, new Allowance()).header().find(Header.EXTENDS).stream());
        return Stream.concat(bases, offered(kind).stream()).distinct().toList();
    }

    /** Finds a file by its name in any letter case, whether or not it is on offer. */
    Optional<Source> find(ContentKind kind, String name) {
        if (!NAME.matcher(name).matches()) {
            return Optional.empty();
        }
        String spelt = offered(kind).stream()
                .filter(name::equalsIgnoreCase)
                .findFirst()
                .orElse(name.toLowerCase(Locale.ROOT));
        String resource = ROOT + kind.folder() + "/" + spelt + ".yaml";
        return Optional.ofNullable(loader.getResource(resource)).map(url -> new Source.Bundled(resource, url));
    }
}
