package dev.kumite.assets.internal.aseprite;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The slices by what their names say they are, and by the frames on which they count. */
final class Slices {
    /** What a slice stands for, by the start of its name. */
    enum Role {
        HIT("hit"),
        HURT("hurt"),
        PUSH("push"),
        ORIGIN("origin|pivot"),
        OTHER("");

        private final Pattern names;

        Role(String word) {
            names = Pattern.compile("(" + word + ")(box(es)?)?([-0-9].*)?");
        }

        static Role of(String words) {
            return Stream.of(values())
                    .filter(role -> role.names.matcher(words).matches())
                    .findFirst()
                    .orElse(OTHER);
        }
    }

    /** What follows {@code @}: a tag, frames of the timeline, or frames of a tag. */
    private static final Pattern FRAMES = Pattern.compile("(?:(.*):)?\\s*([0-9]{1,5})(?:\\s*-\\s*([0-9]{1,5}))?");

    private static final int MAX_OF_A_ROLE = 128;

    private record Use(Slice slice, String words, Role role, boolean limited, int from, int to) {}

    private record OnFrame(Role role, int frame) {}

    private final Export export;
    private final Map<OnFrame, List<Rectangle>> bounds = new HashMap<>();
    private final Map<OnFrame, Optional<Point>> pivots = new HashMap<>();
    private final List<Use> uses = new ArrayList<>();
    private final Map<String, List<Tag>> tagsByWords;

    Slices(Export export, Findings findings) {
        this.export = export;
        tagsByWords = export.tags().stream().collect(Collectors.groupingBy(tag -> tag.words()));
        for (Slice slice : export.slices()) {
            try {
                uses.add(use(slice));
            } catch (ProblemException refusal) {
                findings.skipped()
                        .add(slice.where(), "the slice " + Wording.quote(slice.name()) + ": " + refusal.getMessage());
            }
        }
    }

    private Use use(Slice slice) {
        String[] parts = slice.name().split("@", 2);
        String words = Tag.words(parts[0]);
        Role role = Role.of(words);
        if (role == Role.OTHER
                && slice.keys().values().stream().allMatch(key -> key.pivot().isEmpty())) {
            throw new ProblemException("its name does not start with hit, hurt, push or origin");
        }
        int last = export.frames().size() - 1;
        if (parts.length == 1) {
            return new Use(slice, words, role, false, 0, last);
        }
        String scope = parts[1].strip();
        Matcher frames = FRAMES.matcher(scope);
        if (!frames.matches()) {
            Tag tag = tag(scope);
            return new Use(slice, words, role, true, tag.from(), tag.to());
        }
        Optional<Tag> tag = Optional.ofNullable(frames.group(1)).map(this::tag);
        int start = tag.map(Tag::from).orElse(0);
        int count = tag.map(Tag::to).orElse(last) - start + 1;
        int from = Integer.parseInt(frames.group(2));
        int to = frames.group(3) == null ? from : Integer.parseInt(frames.group(3));
        if (from < 1 || to < from || to > count) {
            throw new ProblemException("its frames must run upward, within 1-" + count);
        }
        return new Use(slice, words, role, true, start + from - 1, start + to - 1);
    }

    private Tag tag(String name) {
        return tagsByWords.getOrDefault(Tag.words(name), List.of()).stream()
                .min(Comparator.comparing(tag -> !tag.name().equals(name.strip())))
                .orElseThrow(() -> new ProblemException(Wording.unknown(
                        "tag", name, export.tags().stream().map(Tag::name).toList())));
    }

    /** Returns a frame's slices of one role. A key with no area, or none of it on the canvas, turns its slice off. */
    List<Rectangle> bounds(Role role, int frame) {
        return bounds.computeIfAbsent(new OnFrame(role, frame), unused -> find(role, frame));
    }

    private List<Rectangle> find(Role role, int frame) {
        Export.Frame shown = export.frames().get(frame);
        List<Rectangle> found = keys(role, frame)
                .map(Slice.Key::bounds)
                .filter(shown.canvas()::intersects)
                .toList();
        if (found.size() > MAX_OF_A_ROLE) {
            throw new ProblemException(
                    shown.where(),
                    "this frame has " + found.size() + " slices of one kind; the limit is " + MAX_OF_A_ROLE
                            + ", so give each its frames with @");
        }
        return found;
    }

    /** Returns the first pivot of a frame's slices of one role. */
    Optional<Point> pivot(Role role, int frame) {
        return pivots.computeIfAbsent(
                new OnFrame(role, frame),
                unused -> keys(role, frame).flatMap(key -> key.pivot().stream()).findFirst());
    }

    /** Returns whether a hit slice shows on a frame only because a key of an earlier frame still holds. */
    boolean carriesHitInto(int frame) {
        Rectangle canvas = export.frames().get(frame).canvas();
        return uses(Role.HIT, frame)
                .filter(use -> !use.limited() && !use.slice().keys().containsKey(frame))
                .flatMap(use -> use.slice().at(frame).stream())
                .anyMatch(key -> canvas.intersects(key.bounds()));
    }

    private Stream<Slice.Key> keys(Role role, int frame) {
        return uses(role, frame).flatMap(use -> use.slice().at(frame).stream());
    }

    /** A slice that is limited to some frames takes the place there of its namesake that is not. */
    private Stream<Use> uses(Role role, int frame) {
        List<Use> here = uses.stream()
                .filter(use -> use.role() == role && use.from() <= frame && frame <= use.to())
                .toList();
        Set<String> replaced =
                here.stream().filter(Use::limited).map(Use::words).collect(Collectors.toSet());
        return here.stream().filter(use -> use.limited() || !replaced.contains(use.words()));
    }
}
