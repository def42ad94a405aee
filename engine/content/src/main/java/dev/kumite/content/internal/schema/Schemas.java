package dev.kumite.content.internal.schema;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Scalar;
import dev.kumite.fight.spec.Shape;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Makes the JSON Schema of a kind of file, for editors. It requires only the keys that no base could supply. */
final class Schemas {
    private static final Set<Shape<?>> IN_MOVES = Shapes.within(MoveDef.SHAPE);

    private Schemas() {}

    static String fileName(ContentKind kind) {
        return kind.word() + ".schema.json";
    }

    static String of(ContentKind kind) {
        ObjectNode root = object().put("$schema", "http://json-schema.org/draft-07/schema#")
                .put("title", "Kumite " + kind.noun())
                .put("type", "object")
                .put("additionalProperties", false);
        root.putArray("required").add(Header.KUMITE.name());
        ObjectNode properties = root.putObject("properties");
        properties.setAll(properties(Header.SHAPE));
        properties.withObjectProperty(Header.KIND.name()).putArray("enum").add(kind.word());
        properties.setAll(properties(kind.shape()));
        ObjectNode definitions = root.putObject("definitions");
        Shapes.within(kind.shape()).stream()
                .skip(1)
                .forEach(shape -> definitions.set(Shapes.id(shape), definition(shape)));
        return print(root);
    }

    private static ObjectNode definition(Shape<?> shape) {
        ObjectNode definition = shape.shorthand().isPresent() ? type("object", "string") : type("object", "null");
        return definition.put("additionalProperties", false).set("properties", properties(shape));
    }

    private static ObjectNode properties(Shape<?> shape) {
        ObjectNode properties = object();
        for (Key<?, ?> key : shape.keys()) {
            ObjectNode property = properties.putObject(key.name()).put("description", key.description());
            property.setAll(key.kind().isScalar() && IN_MOVES.contains(shape) ? oneOrSeveral(value(key)) : value(key));
            key.fallback()
                    .filter(unused -> key.kind().isScalar())
                    .ifPresent(value -> property.putPOJO("default", plain(value)));
        }
        return properties;
    }

    private static ObjectNode value(Key<?, ?> key) {
        return switch (key.kind()) {
            case WHOLE -> type("integer").put("minimum", key.min()).put("maximum", key.max());
            case DECIMAL -> type("number").put("minimum", key.min()).put("maximum", key.max());
            case FLAG -> type("boolean");
            case FORMULA, TEXT -> text();
            case CHOICE -> object().putPOJO("enum", key.choices());
            case NAMES -> oneOrSeveral(text());
            case TEXTS -> type("object", "null").set("additionalProperties", text());
            case CHILD -> link(key.inner());
            case ITEMS -> oneOrSeveral(complete(key.inner()));
            case TABLE -> type("object", "null").set("additionalProperties", link(key.inner()));
        };
    }

    /** A list replaces the one that it inherits, so each item must be whole. */
    private static ObjectNode complete(Shape<?> shape) {
        List<String> required =
                shape.keys().stream().filter(Key::isRequired).map(Key::name).toList();
        return required.isEmpty() ? link(shape) : link(shape).putPOJO("required", required);
    }

    /** In this draft a reference hides the keywords beside it, unless it is wrapped. */
    private static ObjectNode link(Shape<?> shape) {
        return object().putPOJO("allOf", List.of(Map.of("$ref", "#/definitions/" + Shapes.id(shape))));
    }

    private static ObjectNode oneOrSeveral(ObjectNode one) {
        ObjectNode either = object();
        either.putArray("anyOf").add(one).add(type("array").<ObjectNode>set("items", one));
        return either;
    }

    /** To an editor, {@code input: 66} is a number. */
    private static ObjectNode text() {
        return type("string", "number", "boolean");
    }

    private static ObjectNode type(String... types) {
        return object().putPOJO("type", types.length == 1 ? types[0] : List.of(types));
    }

    private static Object plain(Object value) {
        if (value instanceof Scalar.Decimal) {
            return new BigDecimal(value.toString());
        }
        if (value instanceof Enum<?> constant) {
            return Key.spell(constant);
        }
        return value instanceof Scalar ? value.toString() : value;
    }

    private static ObjectNode object() {
        return JsonNodeFactory.instance.objectNode();
    }

    private static String print(ObjectNode root) {
        var layout = new DefaultPrettyPrinter(
                        Separators.createDefaultInstance().withObjectFieldValueSpacing(Separators.Spacing.AFTER))
                .withObjectIndenter(new DefaultIndenter("  ", "\n"));
        try {
            return new ObjectMapper().writer(layout).writeValueAsString(root) + "\n";
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
