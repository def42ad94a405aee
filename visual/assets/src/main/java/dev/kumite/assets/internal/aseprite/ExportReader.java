package dev.kumite.assets.internal.aseprite;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kumite.assets.internal.Json;
import dev.kumite.assets.internal.JsonParsing;
import dev.kumite.assets.internal.Loading;
import dev.kumite.assets.internal.aseprite.Export.Frame;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Problems;
import dev.kumite.core.problem.Wording;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;

/** Reads the hash and array forms of the JSON. A problem has the line of the frame, tag or slice that it is in. */
final class ExportReader {
    private static final int MAX_FRAMES = 4096;
    private static final int MAX_TAGS = 500;
    private static final int MAX_SLICES = 2000;
    private static final int MAX_NAME = 60;

    /** It may hold the name of a tag. */
    private static final int MAX_SLICE_NAME = 2 * MAX_NAME;

    /** Aseprite stores a canvas's size, a duration and a number of repeats in 16 bits. */
    private static final int MAX_WORD = 65_535;

    private final Location file;
    private final Findings findings;
    private final IdentityHashMap<JsonNode, Integer> lines = new IdentityHashMap<>();
    private final Problems problems = new Problems();

    private ExportReader(Location file, Findings findings) {
        this.file = file;
        this.findings = findings;
    }

    static Export read(String text, Location file, Findings findings) {
        var reader = new ExportReader(file, findings);
        return Loading.at(file, () -> reader.export(JsonParsing.parse(text, "Aseprite data", reader.lines::put)));
    }

    private Export export(Json root) {
        Json meta = root.get("meta");
        if (!root.get("frames").exists()) {
            throw new ProblemException("this is not the JSON of Aseprite's Export Sprite Sheet: it has no \"frames\"");
        }
        List<FrameOrder.Named> named = named(root.get("frames"));
        if (named.isEmpty()) {
            throw new ProblemException("it has no frames");
        }
        List<Frame> frames = each(FrameOrder.ofTimeline(named), MAX_FRAMES, "frames", this::frame);
        List<Tag> tags = each(meta.get("frameTags").items(), MAX_TAGS, "tags", tag -> tag(tag, named.size()));
        List<Slice> slices = each(meta.get("slices").items(), MAX_SLICES, "slices", this::slice);
        problems.throwIfAny();
        FrameOrder.requireTagsFit(named, tags);
        for (Json layer : meta.get("layers").items()) {
            if (layer.get("data").exists() || layer.get("cels").exists()) {
                findings.skipped().add(where(layer), "the user data of the layer " + Wording.quote(name(layer)));
            }
        }
        return new Export(frames, tags, slices, meta.get("image").text(""), where(meta));
    }

    private static List<FrameOrder.Named> named(Json frames) {
        var named = new ArrayList<FrameOrder.Named>();
        if (frames.node().isObject()) {
            frames.node()
                    .fieldNames()
                    .forEachRemaining(key -> named.add(new FrameOrder.Named(
                            key, new Json(frames.node().get(key), "frames[" + Wording.quote(key) + "]"))));
        } else {
            frames.items()
                    .forEach(frame ->
                            named.add(new FrameOrder.Named(frame.get("filename").text(""), frame)));
        }
        return named;
    }

    private <T> List<T> each(List<Json> items, int limit, String what, Function<Json, T> reader) {
        if (items.size() > limit) {
            throw new ProblemException("it has " + items.size() + " " + what + "; the limit is " + limit);
        }
        return items.stream()
                .flatMap(item -> problems.attempt(where(item), () -> reader.apply(item)).stream())
                .toList();
    }

    private Frame frame(Json frame) {
        if (frame.get("rotated").isTrue()) {
            throw frame.refusal("is rotated; pack the sheet without rotation");
        }
        Rectangle packed = rectangle(frame.get("frame"));
        Json source = frame.get("spriteSourceSize");
        Rectangle drawn = source.exists() ? rectangle(source) : new Rectangle(packed.getSize());
        // Inner padding is counted in the first of these, and not in the second.
        int padding = (packed.width - drawn.width) / 2;
        if (padding < 0 || packed.height - drawn.height != packed.width - drawn.width) {
            throw source.refusal("is " + drawn.width + " by " + drawn.height + ", which does not fit its frame of "
                    + packed.width + " by " + packed.height);
        }
        Json size = frame.get("sourceSize").or(frame.get("frame"));
        return new Frame(
                new Rectangle(packed.x + padding, packed.y + padding, drawn.width, drawn.height),
                drawn,
                new Rectangle(size.get("w").between(0, MAX_WORD), size.get("h").between(0, MAX_WORD)),
                frame.get("duration").between(0, MAX_WORD),
                where(frame));
    }

    private Tag tag(Json tag, int frames) {
        int from = tag.get("from").whole();
        int to = tag.get("to").between(from, Integer.MAX_VALUE);
        if (to >= frames) {
            throw new ProblemException("the tag " + Wording.quote(name(tag)) + " runs to frame " + (to + 1L)
                    + ", but the export has " + frames + "; export all frames, with Ignore Empty off");
        }
        String direction = tag.get("direction").choice("forward", "reverse", "pingpong", "pingpong_reverse");
        return new Tag(
                name(tag),
                from,
                to,
                direction.endsWith("reverse"),
                direction.startsWith("pingpong"),
                passes(tag.get("repeat")),
                tag.get("data").text("").strip(),
                where(tag));
    }

    /** Aseprite writes the number in quotes. */
    private static int passes(Json repeat) {
        if (repeat.node().isTextual() && repeat.text().matches("[0-9]{1,5}")) {
            return Integer.parseInt(repeat.text());
        }
        return repeat.exists() ? repeat.between(0, MAX_WORD) : 0;
    }

    private Slice slice(Json slice) {
        var keys = new TreeMap<Integer, Slice.Key>();
        for (Json key : slice.get("keys").items()) {
            Rectangle bounds = rectangle(key.get("bounds"));
            Optional<Point> pivot = Optional.of(key.get("pivot"))
                    .filter(Json::exists)
                    .map(point -> new Point(bounds.x + offset(point.get("x")), bounds.y + offset(point.get("y"))));
            keys.put(key.get("frame").whole(0), new Slice.Key(bounds, pivot));
        }
        String name = name(slice, MAX_SLICE_NAME);
        if (slice.get("data").exists()) {
            findings.skipped().add(where(slice), "the user data of the slice " + Wording.quote(name));
        }
        return new Slice(name, keys, where(slice));
    }

    private static String name(Json owner) {
        return name(owner, MAX_NAME);
    }

    private static String name(Json owner, int longest) {
        String name = Wording.plain(owner.get("name").text()).strip();
        owner.get("name").expect(name.length() <= longest, "at most " + longest + " characters");
        return name;
    }

    private static Rectangle rectangle(Json json) {
        return new Rectangle(
                offset(json.get("x")),
                offset(json.get("y")),
                json.get("w").between(0, MAX_WORD),
                json.get("h").between(0, MAX_WORD));
    }

    private static int offset(Json json) {
        return json.between(-MAX_WORD, MAX_WORD);
    }

    private Location where(Json object) {
        return new Location(file.file(), lines.getOrDefault(object.node(), 0), 0);
    }
}
