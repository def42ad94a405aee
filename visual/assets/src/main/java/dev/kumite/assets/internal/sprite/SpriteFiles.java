package dev.kumite.assets.internal.sprite;

import dev.kumite.assets.AssetPath;
import dev.kumite.assets.internal.Loading;
import dev.kumite.assets.internal.sprite.SpritesDef.Animation;
import dev.kumite.assets.internal.sprite.SpritesDef.Frame;
import dev.kumite.assets.internal.sprite.SpritesDef.Mode;
import dev.kumite.assets.internal.sprite.SpritesDef.Sheet;
import dev.kumite.assets.internal.sprite.SpritesDef.Step;
import dev.kumite.core.Fixed;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Problems;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Scalar.Decimal;
import dev.kumite.fight.spec.Spec;
import dev.kumite.view.internal.look.Action;
import dev.kumite.view.internal.look.SpriteAnimation;
import dev.kumite.view.internal.look.SpriteLook;
import dev.kumite.view.sprite.Blend;
import dev.kumite.view.sprite.Sprite;
import dev.kumite.view.sprite.SpriteFrame;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntBinaryOperator;
import java.util.stream.Stream;
import org.joml.Matrix3x2f;
import org.jspecify.annotations.Nullable;

/** Reads a {@code .sprites} file with its sheets and palettes. */
public final class SpriteFiles {
    /** What such a file's name ends in. */
    public static final String EXTENSION = "sprites";

    /** Frames can overlap, so a small sheet could otherwise take any time to read. */
    private static final long MAX_FRAME_PIXELS = 512L << 20;

    /** To guess what was meant takes a look at every name, so only the first few unknown frames get a guess. */
    private static final int MAX_GUESSES = 20;

    private final Spec<SpritesDef> spec;
    private final SheetFiles files;
    private final Problems problems = new Problems();
    private final Set<String> names = new TreeSet<>();
    private final Map<String, Sprite> frames = new HashMap<>();
    private final Map<String, Sprite> trimmed = new HashMap<>();
    private long framePixels;
    private int unknownFrames;

    private SpriteFiles(AssetPath file) {
        spec = Loading.yaml(file, SpritesDef.SHAPE);
        files = new SheetFiles(file);
    }

    /**
     * Reads it in its first palette.
     *
     * @throws ProblemException with all that is wrong with it
     */
    public static SpriteLook read(AssetPath file) {
        return read(file, "", file.location(), false);
    }

    /**
     * Reads it in a palette, or in the first if the name is empty.
     *
     * @param where is the place that names the palette
     * @param twin takes the next palette that looks clearly unlike that one, or a tint if none does
     * @throws ProblemException with all that is wrong with it
     */
    public static SpriteLook read(AssetPath file, String palette, Location where, boolean twin) {
        return Loading.at(file.location(), () -> {
            var reader = new SpriteFiles(file);
            return reader.look(reader.dye(palette, where, twin));
        });
    }

    private Dye dye(String name, Location where, boolean twin) {
        List<String> known = List.copyOf(spec.get(SpritesDef.PALETTES).keySet());
        if (!name.isEmpty() && !known.contains(name)) {
            problems.add(where, Wording.unknown("palette", name, known));
        }
        List<int[]> palettes = spec.get(SpritesDef.PALETTES).values().stream()
                .map(palette -> problems.attempt(palette.where(), () -> Dye.colours(palette, files))
                        .orElseGet(() -> new int[0]))
                .toList();
        if (palettes.isEmpty()) {
            return new Dye(new int[0], new int[0], twin);
        }
        int worn = Math.max(0, known.indexOf(name));
        OptionalInt other = twin ? unlike(worn, palettes) : OptionalInt.empty();
        return new Dye(palettes.get(0), palettes.get(other.orElse(worn)), twin && other.isEmpty());
    }

    /** Judges by the first frame of the stand. If that is faulty, reading the look will say so. */
    private OptionalInt unlike(int worn, List<int[]> palettes) {
        String name = Stream.ofNullable(spec.get(SpritesDef.ANIMATIONS).get(Action.STAND.spelling()))
                .flatMap(stand -> stand.get(Animation.FRAMES).stream())
                .map(step -> step.get(Step.FRAME))
                .filter(frame -> !frame.equals(SpritesDef.NONE))
                .findFirst()
                .orElse(SpritesDef.NONE);
        for (Spec<Sheet> sheet : spec.get(SpritesDef.SHEETS).values()) {
            Spec<Frame> frame = sheet.get(Sheet.FRAMES).get(name);
            if (frame != null && sheet.get(Sheet.RECOLOUR)) {
                return new Problems()
                        .attempt(frame.where(), () -> {
                            BufferedImage image = files.read(sheet.get(Sheet.FILE), sheet.where(Sheet.FILE));
                            return Twin.palette(
                                    worn,
                                    palettes.size(),
                                    each -> sprite(
                                            frame,
                                            image,
                                            new Dye(palettes.get(0), palettes.get(each), false).over(image)));
                        })
                        .orElse(OptionalInt.empty());
            }
        }
        return OptionalInt.empty();
    }

    private SpriteLook look(Dye dye) {
        spec.get(SpritesDef.SHEETS).values().forEach(sheet -> cut(sheet, sheet.get(Sheet.RECOLOUR) ? dye : Dye.NONE));
        Map<String, SpriteAnimation> animations = new HashMap<>();
        spec.get(SpritesDef.ANIMATIONS)
                .forEach((name, each) -> problems.attempt(each.where(), () -> animation(each))
                        .ifPresent(animation -> animations.put(name, animation)));
        Sprite portrait = spec.find(SpritesDef.PORTRAIT)
                .map(name -> frame(name, spec.where(SpritesDef.PORTRAIT)))
                .orElse(null);
        if (spec.fixed(SpritesDef.SCALE) == 0) {
            problems.add(spec.where(SpritesDef.SCALE), "scale must be more than 0");
        }
        Spec<Animation> stand = spec.get(SpritesDef.ANIMATIONS).get(Action.STAND.spelling());
        if (stand == null
                || stand.get(Animation.FRAMES).stream()
                        .allMatch(step -> step.get(Step.FRAME).equals(SpritesDef.NONE))) {
            problems.add(spec.where(SpritesDef.ANIMATIONS), "there must be an animation \"stand\" that shows a frame");
        }
        problems.throwIfAny();
        return new SpriteLook(spec.fixed(SpritesDef.SCALE) / (float) Fixed.ONE, animations, portrait);
    }

    private void cut(Spec<Sheet> sheet, Dye dye) {
        Location where = sheet.where(Sheet.FILE);
        Optional<BufferedImage> image = problems.attempt(where, () -> files.read(sheet.get(Sheet.FILE), where));
        Optional<IntBinaryOperator> pixels = image.map(dye::over);
        sheet.get(Sheet.FRAMES).forEach((name, frame) -> {
            if (name.equals(SpritesDef.NONE)) {
                problems.add(frame.where(), "\"none\" means no frame, so call this one something else");
            } else if (!names.add(name)) {
                problems.add(frame.where(), "another sheet has a frame " + Wording.quote(name));
            } else if (image.isPresent()) {
                problems.attempt(frame.where(), () -> cut(frame, image.get(), pixels.orElseThrow()))
                        .ifPresent(sprite -> frames.put(name, sprite));
            }
        });
        if (framePixels > MAX_FRAME_PIXELS) {
            problems.add(where, "the frames pass the limit of " + (MAX_FRAME_PIXELS >> 20) + " million pixels");
            problems.throwIfAny();
        }
    }

    private Sprite cut(Spec<Frame> frame, BufferedImage sheet, IntBinaryOperator pixels) {
        Sprite sprite = sprite(frame, sheet, pixels);
        framePixels += (long) sprite.width() * sprite.height();
        return sprite;
    }

    private static Sprite sprite(Spec<Frame> frame, BufferedImage sheet, IntBinaryOperator pixels) {
        int left = frame.get(Frame.X);
        int top = frame.get(Frame.Y);
        int width = frame.get(Frame.WIDTH);
        int height = frame.get(Frame.HEIGHT);
        if (left + width > sheet.getWidth() || top + height > sheet.getHeight()) {
            throw new ProblemException(
                    frame.where(),
                    "this frame reaches " + (left + width) + " by " + (top + height) + ", but its sheet is "
                            + sheet.getWidth() + " by " + sheet.getHeight() + " pixels");
        }
        return new Sprite(
                width,
                height,
                frame.find(Frame.ORIGIN_X).orElse(width / 2),
                frame.find(Frame.ORIGIN_Y).orElse(height),
                (x, y) -> pixels.applyAsInt(left + x, top + y));
    }

    private @Nullable Sprite frame(String name, Location where) {
        if (!names.contains(name) && !name.equals(SpritesDef.NONE)) {
            problems.add(
                    where,
                    ++unknownFrames > MAX_GUESSES
                            ? "unknown frame " + Wording.quote(name)
                            : Wording.unknown("frame", name, names));
        }
        return frames.get(name);
    }

    private SpriteAnimation animation(Spec<Animation> animation) {
        List<SpriteFrame> steps = new ArrayList<>();
        for (Spec<Step> step : animation.get(Animation.FRAMES)) {
            steps.add(step(step, step.find(Step.TICKS).orElse(animation.get(Animation.TICKS))));
        }
        int loop = animation.find(Animation.LOOP).map(number -> number - 1).orElse(SpriteAnimation.ONCE);
        if (steps.isEmpty()) {
            throw new ProblemException(animation.where(), "an animation needs frames");
        } else if (loop >= steps.size()) {
            throw new ProblemException(
                    animation.where(Animation.LOOP),
                    "it cannot go back to frame " + (loop + 1) + ": the last is " + steps.size());
        }
        return new SpriteAnimation(steps, loop);
    }

    private SpriteFrame step(Spec<Step> step, int ticks) {
        String name = step.get(Step.FRAME);
        Sprite whole = frame(name, step.where(Step.FRAME));
        var place = new Matrix3x2f()
                .translate(number(step, Step.AHEAD, 0), number(step, Step.UP, 0))
                .rotate((float) Math.toRadians(number(step, Step.ANGLE, 0)))
                .scale(number(step, Step.SCALE_X, 1), number(step, Step.SCALE_Y, 1))
                .scale(step.get(Step.FLIP_X) ? -1 : 1, step.get(Step.FLIP_Y) ? -1 : 1);
        Mode mode = step.get(Step.BLEND);
        float opacity = number(step, Step.OPACITY, 1);
        float backdrop = number(step, Step.BACKDROP, mode == Mode.NORMAL ? 1 - opacity : 1);
        return new SpriteFrame(
                whole == null ? null : trimmed.computeIfAbsent(name, unused -> whole.trimmed()),
                ticks,
                place,
                new Blend(opacity, backdrop, mode == Mode.SUBTRACT));
    }

    private static float number(Spec<Step> step, Key<Step, Decimal> key, float otherwise) {
        return step.has(key) ? step.fixed(key) / (float) Fixed.ONE : otherwise;
    }
}
