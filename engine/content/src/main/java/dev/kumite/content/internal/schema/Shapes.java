package dev.kumite.content.internal.schema;

import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Shape;
import java.util.LinkedHashSet;
import java.util.Set;

/** Walks the shapes that a kind of file is made of. */
final class Shapes {
    private Shapes() {}

    /** Returns a shape and every one inside it, each once, in the order in which a reader meets them. */
    static Set<Shape<?>> within(Shape<?> root) {
        var found = new LinkedHashSet<Shape<?>>();
        collect(root, found);
        return found;
    }

    static boolean holdsSpecs(Key<?, ?> key) {
        return key.kind() == Key.Kind.CHILD || key.kind() == Key.Kind.ITEMS || key.kind() == Key.Kind.TABLE;
    }

    /** Returns a shape's name as it stands in a link. */
    static String id(Shape<?> shape) {
        return shape.name().replace(' ', '-');
    }

    private static void collect(Shape<?> shape, Set<Shape<?>> found) {
        if (found.add(shape)) {
            shape.keys().stream().filter(Shapes::holdsSpecs).forEach(key -> collect(key.inner(), found));
        }
    }
}
