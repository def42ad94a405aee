package dev.kumite.content.internal.yaml;

import dev.kumite.content.internal.yaml.Node.Entry;
import dev.kumite.content.internal.yaml.Node.Mapping;
import dev.kumite.content.internal.yaml.Node.Nothing;
import dev.kumite.content.internal.yaml.Node.Sequence;
import dev.kumite.content.internal.yaml.Node.Word;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/** Turns YAML text into {@link Node}s. It works from the parser's events so that it can stop as soon as a limit is passed. */
public final class Yaml {
    private static final int MAX_DEPTH = 32;
    private static final int MAX_NAME = 1000;

    /** A misspelt alias is held against no more anchors than this. */
    private static final int MAX_SUGGESTED = 200;

    private static final String MERGE_KEY = "<<";
    private static final Set<String> NULLS = Set.of("", "~", "null", "Null", "NULL");
    private static final Pattern CHARGE = Pattern.compile("[:,\\[-]\\s*(j\\.)?\\[\\d]\\w");

    /** An anchored node, and how many nodes, characters and levels each use of it adds. */
    private record Anchored(Node node, int nodes, int characters, int levels) {}

    private final String file;
    private final Iterator<Event> events;
    private final Map<String, Anchored> anchors = new HashMap<>();
    private final Allowance allowance;
    private int nodes;
    private int characters;
    private int deepest;

    private Yaml(String text, String file, Allowance allowance) {
        this.file = file;
        this.allowance = allowance;
        allowance.spend(0, text.length(), Location.of(file));
        // The parser copies all that it holds of a token each time it fills its buffer, so that is filled only once.
        LoadSettings settings =
                LoadSettings.builder().setBufferSize(text.length() + 1).build();
        this.events = new ParserImpl(settings, new StreamReader(settings, text));
    }

    /** Parses a file's one document. */
    private static Node parse(String text, String file, Allowance allowance) {
        try {
            return new Yaml(text, file, allowance).document();
        } catch (MarkedYamlEngineException e) {
            Location where = locate(file, e.getProblemMark());
            Location context = e.getContextMark().isPresent()
                    ? locate(file, e.getContextMark())
                    : new Location(file, Math.max(1, where.line() - 1), 0);
            throw new ProblemException(
                    where, "this is not valid YAML: " + explain(e, lineOf(text, where), lineOf(text, context)));
        } catch (ReaderException e) {
            int line = (int) text.substring(0, text.indexOf(e.getCodePoint()) + 1)
                    .lines()
                    .count();
            throw new ProblemException(
                    new Location(file, line, 0),
                    "YAML does not allow the character U+%04X".formatted(e.getCodePoint()));
        } catch (YamlEngineException e) {
            throw new ProblemException(
                    Location.of(file), "this is not valid YAML: " + Wording.plain(String.valueOf(e.getMessage())));
        }
    }

    /** Parses a file that must hold keys and values. The advice ends the refusal of one that does not. */
    public static Mapping parseMapping(String text, String file, Allowance allowance, String advice) {
        Node root = parse(text, file, allowance);
        if (root instanceof Mapping mapping) {
            return mapping;
        }
        String found = root instanceof Nothing ? "is empty" : "holds " + root.describe();
        throw new ProblemException(root.where(), "the file " + found + "; it needs keys and values" + advice);
    }

    private static String explain(MarkedYamlEngineException e, String line, String contextLine) {
        if (line.substring(0, line.length() - line.stripLeading().length()).contains("\t")) {
            return "indent with spaces, not tabs";
        }
        if ((line + contextLine).contains("\u00A0")) {
            return "a no-break space stands here or just above; type an ordinary one";
        }
        if (CHARGE.matcher(line).find()) {
            return "a command with [ in it needs quotes, as in \"[4]6P\"";
        }
        String context = e.getContextMark()
                .map(mark -> " (" + e.getContext() + " that starts on line " + (mark.getLine() + 1) + ")")
                .orElse("");
        return Wording.plain(e.getProblem() + context);
    }

    private static String lineOf(String text, Location where) {
        return text.lines().skip(Math.max(0, where.line() - 1)).findFirst().orElse("");
    }

    private static Location locate(String file, Optional<Mark> mark) {
        return mark.map(at -> new Location(file, at.getLine() + 1, at.getColumn() + 1))
                .orElse(Location.of(file));
    }

    private Node document() {
        Node root = new Nothing(Location.of(file));
        while (events.hasNext()) {
            if (events.next() instanceof NodeEvent start) {
                Node next = node(start, 1);
                if (root instanceof Nothing) {
                    root = next;
                } else if (!(next instanceof Nothing)) {
                    throw new ProblemException(
                            next.where(), "a second document starts here; give it a file of its own");
                }
            }
        }
        return root;
    }

    private Node node(NodeEvent start, int depth) {
        Location where = locate(file, start.getStartMark());
        if (start instanceof AliasEvent alias) {
            return alias(alias.getAlias().getValue(), depth, where);
        }
        int nodesBefore = nodes;
        int charactersBefore = characters;
        int deepestBefore = deepest;
        deepest = 0;
        count(1, depth, where);
        Node node;
        if (start instanceof ScalarEvent scalar) {
            characters += scalar.getValue().length();
            node = scalar(scalar, where);
        } else {
            node = start.getEventId() == Event.ID.SequenceStart ? sequence(depth, where) : mapping(depth, where);
        }
        var anchored = new Anchored(node, nodes - nodesBefore, characters - charactersBefore, deepest - depth);
        start.getAnchor().ifPresent(anchor -> anchors.put(name("anchor", anchor.getValue(), where), anchored));
        deepest = Math.max(deepest, deepestBefore);
        return node;
    }

    private Node alias(String name, int depth, Location where) {
        Anchored anchored = anchors.get(name);
        if (anchored == null) {
            List<String> known =
                    anchors.keySet().stream().sorted().limit(MAX_SUGGESTED).toList();
            throw new ProblemException(where, Wording.unknown("anchor", name, known));
        }
        characters += anchored.characters();
        allowance.spend(0, anchored.characters(), where);
        count(anchored.nodes(), depth + anchored.levels(), where);
        return anchored.node();
    }

    private void count(int more, int depth, Location where) {
        nodes += more;
        deepest = Math.max(deepest, depth);
        allowance.spend(more, 0, where);
        if (depth > MAX_DEPTH) {
            throw new ProblemException(where, "this is nested more than " + MAX_DEPTH + " deep");
        }
    }

    private static String name(String kind, String text, Location where) {
        if (text.length() > MAX_NAME) {
            throw new ProblemException(
                    where, "this " + kind + " has " + text.length() + " characters; the limit is " + MAX_NAME);
        }
        return text;
    }

    private static Node scalar(ScalarEvent scalar, Location where) {
        if (scalar.getTag().filter(tag -> tag.startsWith("!")).isPresent()) {
            throw new ProblemException(where, "text that starts with ! needs quotes");
        }
        return scalar.isPlain() && NULLS.contains(scalar.getValue())
                ? new Nothing(where)
                : new Word(scalar.getValue(), where);
    }

    private Node sequence(int depth, Location where) {
        var items = new ArrayList<Node>();
        while (events.next() instanceof NodeEvent start) {
            items.add(node(start, depth + 1));
        }
        return new Sequence(items, where);
    }

    private Node mapping(int depth, Location where) {
        var entries = new ArrayList<Entry>();
        var merged = new ArrayList<Entry>();
        while (events.next() instanceof NodeEvent start) {
            Node key = node(start, depth + 1);
            Node value = node((NodeEvent) events.next(), depth + 1);
            if (!(key instanceof Word name)) {
                throw new ProblemException(key.where(), "a key must be a word, not " + key.describe());
            }
            if (name.text().equals(MERGE_KEY) && start instanceof ScalarEvent scalar && scalar.isPlain()) {
                merged.addAll(entriesToMerge(value));
            } else {
                entries.add(new Entry(new Word(name("key", name.text().strip(), name.where()), name.where()), value));
            }
        }
        var given = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        entries.forEach(entry -> given.add(entry.key().text()));
        merged.stream().filter(entry -> given.add(entry.key().text())).forEachOrdered(entries::add);
        return new Mapping(entries, where);
    }

    private static List<Entry> entriesToMerge(Node value) {
        if (value instanceof Sequence several) {
            return several.items().stream()
                    .flatMap(item -> entriesToMerge(item).stream())
                    .toList();
        }
        if (value instanceof Mapping mapping) {
            return mapping.entries();
        }
        throw new ProblemException(value.where(), MERGE_KEY + " takes keys and values, not " + value.describe());
    }
}
