package dev.kumite.assets.internal.aseprite;

import dev.kumite.assets.internal.Plain;
import dev.kumite.assets.internal.aseprite.Export.Frame;
import dev.kumite.assets.internal.aseprite.Slices.Role;
import dev.kumite.core.problem.ProblemException;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Where the fighter stands on the canvas and how large a pixel is, by which slices become boxes. */
final class Canvas {
    /** The feet are sought in the lowest of so many bands of the standing figure. */
    private static final int BANDS = 8;

    private static final double LEAST_SCALE = 0.01;
    private static final double MOST_SCALE = 100;

    final Slices slices;
    final boolean facesLeft;
    final int heightCm;
    final double cmPerPixel;

    private final Export export;
    private final Sheet sheet;
    private final Point usualOrigin;

    /** By role and frame. */
    private final Map<List<?>, List<Box>> boxes = new HashMap<>();

    /** Measures the frame on which the fighter stands. */
    Canvas(Export export, Sheet sheet, int standing, Fit fit, Findings findings) {
        this.export = export;
        this.sheet = sheet;
        slices = new Slices(export, findings);
        facesLeft = fit.facesLeft();
        heightCm = fit.heightCm();
        Frame frame = export.frames().get(standing);
        Rectangle figure = sheet.drawn(frame);
        if (figure.isEmpty()) {
            throw new ProblemException(frame.where(), "the fighter is measured on this frame, but it is blank");
        }
        if (figure.equals(frame.canvas())) {
            findings.notes().add(frame.where(), "this frame fills the canvas; if it has a background, hide that layer");
        }
        usualOrigin = marked(standing)
                .or(() -> Stream.of(Role.PUSH, Role.OTHER, Role.HURT)
                        .flatMap(role -> slices.pivot(role, standing).stream())
                        .findFirst())
                .or(() -> firstOf(Role.PUSH, standing))
                .orElseGet(() -> feet(frame, figure, findings));
        int pixels = usualOrigin.y - figure.y;
        cmPerPixel = pixels > 0 ? Plain.round((double) heightCm / pixels, 3) : 0;
        if (cmPerPixel < LEAST_SCALE || cmPerPixel > MOST_SCALE) {
            throw new ProblemException(
                    frame.where(),
                    "the top of this frame is " + pixels + " pixels above the origin, which cannot be scaled to "
                            + heightCm + " cm; put the origin at the feet");
        }
    }

    private Point feet(Frame frame, Rectangle figure, Findings findings) {
        int band = Math.max(1, figure.height / BANDS);
        Point feet = bottomMiddle(
                sheet.drawn(frame, new Rectangle(figure.x, figure.y + figure.height - band, figure.width, band)));
        findings.notes()
                .add(
                        frame.where(),
                        "no pivot, origin slice or push slice gives the origin, so it is between this frame's feet, at "
                                + feet.x + ", " + feet.y);
        return feet;
    }

    /** Only a slice that is there for the purpose moves the origin: another's pivot shifts whenever it is resized. */
    Point origin(int frame) {
        return marked(frame).orElse(usualOrigin);
    }

    private Optional<Point> marked(int frame) {
        return slices.pivot(Role.ORIGIN, frame).or(() -> firstOf(Role.ORIGIN, frame));
    }

    private Optional<Point> firstOf(Role role, int frame) {
        return slices.bounds(role, frame).stream().findFirst().map(Canvas::bottomMiddle);
    }

    private static Point bottomMiddle(Rectangle bounds) {
        return new Point(bounds.x + bounds.width / 2, bounds.y + bounds.height);
    }

    List<Box> boxes(Role role, int frame) {
        return boxes.computeIfAbsent(
                List.of(role, frame),
                unused -> slices.bounds(role, frame).stream()
                        .map(bounds -> box(bounds, frame))
                        .toList());
    }

    /** Returns the box around all of a frame's push slices. */
    Optional<Box> push(int frame) {
        return slices.bounds(Role.PUSH, frame).stream().reduce(Rectangle::union).map(bounds -> box(bounds, frame));
    }

    /** Returns the box around what a frame draws, unless it is blank. */
    Optional<Box> figure(int frame) {
        return Optional.of(sheet.drawn(export.frames().get(frame)))
                .filter(bounds -> !bounds.isEmpty())
                .map(bounds -> box(bounds, frame));
    }

    private Box box(Rectangle bounds, int frame) {
        Point origin = origin(frame);
        int back = facesLeft ? origin.x - bounds.x - bounds.width : bounds.x - origin.x;
        return new Box(cm(back), cm(origin.y - bounds.y - bounds.height), cm(bounds.width), cm(bounds.height));
    }

    private double cm(int pixels) {
        return Plain.round(pixels * cmPerPixel, 1);
    }

    /** How the art is to be taken. */
    record Fit(int heightCm, boolean facesLeft) {}

    /** Centimetres, with x ahead of the fighter's centre and y above its feet. */
    record Box(double x, double y, double width, double height) {
        static Object yaml(List<Box> boxes) {
            List<Map<String, Object>> all = boxes.stream()
                    .map(box -> Plain.map("x", box.x, "y", box.y, "width", box.width, "height", box.height))
                    .toList();
            return all.size() == 1 ? all.get(0) : all;
        }

        double top() {
            return y + height;
        }
    }
}
