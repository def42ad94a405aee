package dev.kumite.assets.internal.mugen.file;

import dev.kumite.assets.internal.mugen.file.Action.Blend;
import dev.kumite.assets.internal.mugen.file.Action.Box;
import dev.kumite.assets.internal.mugen.file.Action.Frame;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.Problems;
import dev.kumite.core.problem.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An action whose lines are being read. */
final class ActionDraft {
    private static final Pattern BOX_HEADER = Pattern.compile("clsn([12])(default)?:(.*)");
    private static final Pattern SHARES = Pattern.compile("as(\\d{1,9})(?:d(\\d{1,9}))?");
    private static final Pattern FRAME = Pattern.compile("[-+]?\\d");
    private static final int MAX_BOXES = 128;
    private static final int FRAME_NUMBERS = 5;
    private static final int FLIP = 5;
    private static final int BLEND = 6;
    private static final int SCALE_X = 7;
    private static final int SCALE_Y = 8;
    private static final int ANGLE = 9;

    private final int number;
    private final Location place;
    private final Problems warnings;
    private final List<Frame> frames = new ArrayList<>();
    private final Boxes hit = new Boxes();
    private final Boxes hurt = new Boxes();
    private @Nullable BoxList open;
    private int loopStart;

    ActionDraft(int number, Location place, Problems warnings) {
        this.number = number;
        this.place = place;
        this.warnings = warnings;
    }

    void read(Line line) {
        String text = line.text().replace(" ", "").toLowerCase(Locale.ROOT);
        Matcher header = BOX_HEADER.matcher(text);
        if (header.matches()) {
            closeBoxes();
            open = new BoxList(
                    header.group(1).equals("1") ? hit : hurt,
                    header.group(2) != null,
                    Math.max(0, Numbers.integer(header.group(3)).orElse(0)),
                    new ArrayList<>(),
                    line.place());
        } else if (text.startsWith("clsn")) {
            box(line);
        } else if (text.startsWith("loopstart")) {
            loopStart = frames.size();
        } else if (text.startsWith("interpolate")) {
            line.skip("frames are not interpolated", warnings);
        } else if (FRAME.matcher(text).lookingAt() && fields(text).length >= FRAME_NUMBERS) {
            closeBoxes();
            frames.add(frame(line));
        } else {
            line.skip("a frame is written group, image, x, y, ticks", warnings);
        }
    }

    /** Returns the action, which has the frames of the next if it has none of its own. */
    Optional<Action> finish(Optional<Action> next) {
        if (frames.isEmpty()) {
            if (next.isEmpty()) {
                warnings.add(place, "action " + number + " is skipped: it has no frames, and no action follows it");
            }
            return next.map(other -> other.lentTo(number, place));
        }
        for (int i = 0; i < frames.size(); i++) {
            Frame frame = frames.get(i);
            if (frame.ticks() < (i == frames.size() - 1 ? Action.ENDLESS : 0)) {
                warnings.add(
                        frame.place(),
                        "a frame of " + frame.ticks() + " ticks is skipped: only -1 on the last frame holds for ever");
                frames.set(i, frame.skipped());
            }
        }
        if (loopStart == frames.size()) {
            warnings.add(place, "no frame follows Loopstart, so play returns to the first");
        }
        return Optional.of(new Action(number, frames, loopStart % frames.size(), place));
    }

    private void box(Line line) {
        String[] corners = fields(line.text().substring(line.text().indexOf('=') + 1));
        if (!line.text().contains("=") || corners.length < 4) {
            line.skip("a box is written Clsn2[0] = x, y, x, y", warnings);
        } else if (open == null) {
            line.skip("no Clsn1: or Clsn2: header comes before it", warnings);
        } else if (open.found.size() == open.announced) {
            line.skip("its header announces only " + open.announced, warnings);
        } else if (open.found.size() == MAX_BOXES) {
            line.skip("a frame has at most " + MAX_BOXES + " boxes of a kind", warnings);
        } else {
            int[] at = integers(corners, 4, line);
            open.found.add(new Box(
                    Math.min(at[0], at[2]), Math.min(at[1], at[3]), Math.max(at[0], at[2]), Math.max(at[1], at[3])));
        }
    }

    private void closeBoxes() {
        if (open == null) {
            return;
        }
        if (open.found.size() < Math.min(open.announced, MAX_BOXES)) {
            warnings.add(open.place, "the header announces " + open.announced + " boxes and has " + open.found.size());
        }
        open.kind.next = List.copyOf(open.found);
        if (open.lasts) {
            open.kind.usual = open.kind.next;
        }
        open = null;
    }

    private Frame frame(Line line) {
        String[] fields = fields(line.text());
        int[] numbers = integers(fields, FRAME_NUMBERS, line);
        String flip = field(fields, FLIP);
        boolean flipX = flip.contains("h");
        boolean flipY = flip.contains("v");
        if (!flip.matches("[hv0]*")) {
            warnings.add(line.place(), Wording.quote(flip) + " is no flip; a flip is H, V or HV");
        }
        return new Frame(
                new Id(numbers[0], numbers[1]),
                flipX ? -numbers[2] : numbers[2],
                flipY ? -numbers[3] : numbers[3],
                numbers[4],
                flipX,
                flipY,
                blend(field(fields, BLEND), line),
                Numbers.decimal(field(fields, SCALE_X)).orElse(1),
                Numbers.decimal(field(fields, SCALE_Y)).orElse(1),
                Numbers.decimal(field(fields, ANGLE)).orElse(0),
                hit.take(),
                hurt.take(),
                line.place());
    }

    private Blend blend(String text, Line line) {
        Matcher shares = SHARES.matcher(text);
        if (shares.lookingAt()) {
            return new Blend(share(shares.group(1)), share(shares.group(2)), false);
        }
        if (text.startsWith("a")) {
            return text.equals("a1") ? new Blend(Blend.FULL, Blend.FULL / 2, false) : Blend.ADD;
        }
        if (!text.matches("[s0]?")) {
            warnings.add(line.place(), Wording.quote(text) + " is no blend; a blend is A, A1, S or such as AS128D128");
        }
        return text.equals("s") ? Blend.SUBTRACT : Blend.OPAQUE;
    }

    private static int share(@Nullable String digits) {
        return digits == null ? Blend.FULL : Math.min(Integer.parseInt(digits), Blend.FULL);
    }

    private int[] integers(String[] fields, int count, Line line) {
        int[] numbers = new int[count];
        for (int i = 0; i < count; i++) {
            OptionalInt read = Numbers.integer(fields[i]);
            if (read.isEmpty()) {
                warnings.add(line.place(), Wording.quote(fields[i].strip()) + " is no number; it is read as 0");
            }
            numbers[i] = read.orElse(0);
        }
        return numbers;
    }

    private static String[] fields(String text) {
        return text.split(",", ANGLE + 2);
    }

    private static String field(String[] fields, int index) {
        return index < fields.length ? fields[index].replace(" ", "").toLowerCase(Locale.ROOT) : "";
    }

    /** The boxes of one kind. */
    private static final class Boxes {
        List<Box> usual = List.of();
        List<Box> next = List.of();

        List<Box> take() {
            List<Box> taken = next;
            next = usual;
            return taken;
        }
    }

    /** A {@code Clsn} header with the boxes found under it so far. */
    private record BoxList(Boxes kind, boolean lasts, int announced, List<Box> found, Location place) {}
}
