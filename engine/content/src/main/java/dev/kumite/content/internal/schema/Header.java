package dev.kumite.content.internal.schema;

import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.ShapeBuilder;

/** The keys that say what a file is, which stand beside those of its definition. */
public final class Header {
    /** The latest version of the format. */
    public static final int VERSION = 1;

    private static final ShapeBuilder<Header> KEYS = new ShapeBuilder<>("file");
    public static final Shape<Header> SHAPE = KEYS.shape();

    public static final Key<Header, Integer> KUMITE =
            KEYS.whole("kumite", 1, VERSION).required().is("The version of the file's format.");
    public static final Key<Header, ContentKind> KIND = KEYS.choice("kind", ContentKind.values())
            .is("What the file defines. By default, what the file that it extends does, or else a fighter.");
    public static final Key<Header, String> EXTENDS = KEYS.text("extends")
            .is(
                    "A bundled name, or a path from this file's folder. What this file leaves out is inherited from that one.");

    private Header() {}
}
