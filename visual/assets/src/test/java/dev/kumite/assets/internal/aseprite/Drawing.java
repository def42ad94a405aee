package dev.kumite.assets.internal.aseprite;

import dev.kumite.content.internal.text.TextFiles;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/**
 * A sprite, exported as Aseprite would with each frame, tag and slice on a line. The figure is 50 pixels tall, so that a
 * pixel is 3.5 cm, and its feet are at 30, 60 on a canvas of 80 by 64.
 */
final class Drawing {
    static final Rectangle BODY = new Rectangle(22, 10, 16, 50);
    static final Rectangle CROUCHED = new Rectangle(22, 30, 16, 30);
    static final Rectangle FIST = new Rectangle(38, 22, 16, 6);
    static final Rectangle FOOT = new Rectangle(38, 54, 22, 6);
    static final Rectangle NOTHING = new Rectangle();

    private static final Rectangle CANVAS = new Rectangle(80, 64);
    private static final int CELL = 90;

    private record Frame(int millis, List<Rectangle> shapes) {}

    private final List<Frame> frames = new ArrayList<>();
    private final List<String> tags = new ArrayList<>();
    private final List<String> slices = new ArrayList<>();
    private int untagged;
    private boolean asArray;
    private boolean trimmed;
    private int padding;

    /** Returns one with two frames of idle. */
    static Drawing standing() {
        return new Drawing().frames(100, 100).tag("idle");
    }

    /** Adds a jab of 3, 3 and 6 ticks, whose second frame hits. */
    Drawing jab(String name, String... more) {
        return frames(50).frame(50, BODY, FIST).frames(100).tag(name, more).slice("hit @" + name + ":2", key(0, FIST));
    }

    Drawing frames(int... millis) {
        for (int each : millis) {
            frame(each, BODY);
        }
        return this;
    }

    Drawing frame(int millis, Rectangle... shapes) {
        frames.add(new Frame(millis, List.of(shapes)));
        return this;
    }

    /** Tags the frames since the last tag. Further keys and values come in turn. */
    Drawing tag(String name, String... more) {
        var text =
                new StringBuilder("{'name': '%s', 'from': %d, 'to': %d".formatted(name, untagged, frames.size() - 1));
        for (int at = 0; at < more.length; at += 2) {
            text.append(", '%s': '%s'".formatted(more[at], more[at + 1]));
        }
        tags.add(text + "}");
        untagged = frames.size();
        return this;
    }

    Drawing slice(String name, String... keys) {
        slices.add("{'name': '%s', 'color': '#0000ffff', 'keys': [%s]}".formatted(name, String.join(", ", keys)));
        return this;
    }

    static String key(int frame, Rectangle bounds) {
        return "{'frame': %d, 'bounds': %s}".formatted(frame, json(bounds));
    }

    static String key(int frame, Rectangle bounds, int pivotX, int pivotY) {
        return "{'frame': %d, 'bounds': %s, 'pivot': {'x': %d, 'y': %d}}"
                .formatted(frame, json(bounds), pivotX, pivotY);
    }

    Drawing asArray() {
        asArray = true;
        return this;
    }

    Drawing trimmed(int innerPadding) {
        trimmed = true;
        padding = innerPadding;
        return this;
    }

    String json() {
        var lines = new ArrayList<String>();
        for (int i = 0; i < frames.size(); i++) {
            Rectangle kept = kept(frames.get(i));
            lines.add((asArray ? "{'filename': 'pip %d.aseprite', " : "'pip %d.aseprite': {").formatted(i)
                    + "'frame': %s, 'rotated': false, 'trimmed': %b, 'spriteSourceSize': %s, "
                            .formatted(
                                    json(new Rectangle(
                                            i * CELL, 0, kept.width + 2 * padding, kept.height + 2 * padding)),
                                    trimmed,
                                    json(kept))
                    + "'sourceSize': {'w': 80, 'h': 64}, 'duration': %d}"
                            .formatted(frames.get(i).millis()));
        }
        return Stream.of(
                        "{'frames': " + (asArray ? "[" : "{"),
                        String.join(",\n", lines) + (asArray ? "]," : "},"),
                        "'meta': {'image': 'pip.png', 'scale': '1', 'frameTags': [",
                        String.join(",\n", tags) + "], 'slices': [",
                        String.join(",\n", slices) + "]}}")
                .collect(Collectors.joining("\n"))
                .replace('\'', '"');
    }

    /** Writes pip.json and pip.png, and returns the first. */
    Path export(Path folder) {
        var sheet = new BufferedImage(frames.size() * CELL, CELL, BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < frames.size(); i++) {
            Rectangle kept = kept(frames.get(i));
            Graphics2D pen = sheet.createGraphics();
            pen.translate(i * CELL + padding - kept.x, padding - kept.y);
            pen.setColor(Color.ORANGE);
            frames.get(i).shapes().forEach(pen::fill);
            pen.dispose();
        }
        try {
            ImageIO.write(
                    sheet,
                    "png",
                    Files.createDirectories(folder).resolve("pip.png").toFile());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        TextFiles.write(folder.resolve("pip.json"), json());
        return folder.resolve("pip.json");
    }

    private Rectangle kept(Frame frame) {
        return trimmed ? frame.shapes().stream().reduce(Rectangle::union).orElse(NOTHING) : CANVAS;
    }

    private static String json(Rectangle bounds) {
        return "{'x': %d, 'y': %d, 'w': %d, 'h': %d}".formatted(bounds.x, bounds.y, bounds.width, bounds.height);
    }
}
