package dev.kumite.assets.internal.aseprite;

import dev.kumite.assets.internal.Plain;
import dev.kumite.assets.internal.aseprite.Export.Frame;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Writes the keys of the {@code .sprites} file. A frame is named by its number in Aseprite's timeline. */
final class SpriteFile {
    private static final int FRAMES_PER_SHEET = 1024;

    private SpriteFile() {}

    static Map<String, Object> of(Export export, List<Clip> clips, Canvas canvas, String image) {
        Map<String, Object> animations = Plain.map();
        clips.forEach(clip -> animations.put(clip.name(), animation(clip, export, canvas)));
        return Plain.map(
                "version",
                1,
                "scale",
                canvas.cmPerPixel,
                "sheets",
                sheets(export, canvas, image),
                "animations",
                animations);
    }

    private static Map<String, Object> sheets(Export export, Canvas canvas, String image) {
        Map<String, Object> sheets = Plain.map();
        Map<String, Object> frames = Plain.map();
        for (int number = 0; number < export.frames().size(); number++) {
            Frame frame = export.frames().get(number);
            if (frame.inSheet().isEmpty()) {
                continue;
            }
            if (sheets.isEmpty() || frames.size() == FRAMES_PER_SHEET) {
                frames = Plain.map();
                sheets.put("sheet-" + (sheets.size() + 1), Plain.map("file", image, "frames", frames));
            }
            frames.put(name(number), cut(frame, canvas.origin(number)));
        }
        return sheets;
    }

    private static Map<String, Object> cut(Frame frame, Point origin) {
        Rectangle cut = frame.inSheet();
        return Plain.map(
                "x", cut.x,
                "y", cut.y,
                "width", cut.width,
                "height", cut.height,
                "originX", origin.x - frame.onCanvas().x,
                "originY", origin.y - frame.onCanvas().y);
    }

    private static Map<String, Object> animation(Clip clip, Export export, Canvas canvas) {
        var frames = new ArrayList<Object>();
        for (Beat beat : clip.beats()) {
            boolean blank = export.frames().get(beat.frame()).inSheet().isEmpty();
            Map<String, Object> shown = Plain.map("frame", blank ? "none" : name(beat.frame()), "ticks", beat.ticks());
            if (canvas.facesLeft) {
                shown.put("flipX", true);
            }
            frames.add(shown);
        }
        return clip.loops() ? Plain.map("loop", 1, "frames", frames) : Plain.map("frames", frames);
    }

    private static String name(int frame) {
        return "f" + (frame + 1);
    }
}
