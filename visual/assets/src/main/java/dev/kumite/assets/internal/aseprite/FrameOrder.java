package dev.kumite.assets.internal.aseprite;

import dev.kumite.assets.internal.Json;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.util.HashSet;
import java.util.List;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Tags and slices count the frames of the timeline, whatever was exported. The frames' names, which by default are
 * {@code TITLE (LAYER) #TAG NUMBER.EXTENSION}, are the only sign that an export is not the timeline.
 */
final class FrameOrder {
    private static final Pattern NUMBERED = Pattern.compile("(?s)(.{0,300}?)([0-9]{1,6})(\\.[A-Za-z]+)?");

    record Named(String name, Json frame) {}

    private FrameOrder() {}

    /** Returns the frames in the order of their numbers if they have them, since tools may sort the keys of a hash. */
    static List<Json> ofTimeline(List<Named> frames) {
        var titles = new HashSet<String>();
        var byNumber = new TreeMap<Integer, Named>();
        for (Named frame : frames) {
            Matcher parts = NUMBERED.matcher(frame.name());
            if (parts.matches()) {
                titles.add(parts.group(1));
                byNumber.put(Integer.parseInt(parts.group(2)), frame);
            }
        }
        if (titles.size() > 1 && titles.stream().allMatch(title -> title.contains(" (") && title.endsWith(") "))) {
            throw new ProblemException("its frames are split by layer; export again with Split Layers off");
        }
        if (titles.size() != 1 || byNumber.size() != frames.size()) {
            return frames.stream().map(Named::frame).toList();
        }
        byNumber.forEach((number, frame) -> {
            if (number < byNumber.lastKey() && !byNumber.containsKey(number + 1)) {
                throw new ProblemException("the frame after " + Wording.quote(frame.name())
                        + " is missing; export all frames, with Ignore Empty off");
            }
        });
        return byNumber.values().stream().map(Named::frame).toList();
    }

    /** Frames that were split by tag are the timeline only if the tags cover it from end to end. */
    static void requireTagsFit(List<Named> frames, List<Tag> tags) {
        boolean split = tags.stream()
                        .filter(tag -> frames.stream().anyMatch(frame -> isOf(frame, tag)))
                        .count()
                > 1;
        for (Tag tag : split ? tags : List.<Tag>of()) {
            if (!frames.subList(tag.from(), tag.to() + 1).stream().allMatch(frame -> isOf(frame, tag))) {
                throw new ProblemException(
                        tag.where(), tag.about("its frames are out of place; export again with Split Tags off"));
            }
        }
    }

    private static boolean isOf(Named frame, Tag tag) {
        return frame.name().contains(" #" + tag.name() + " ");
    }
}
