package dev.kumite.assets.internal.aseprite;

import dev.kumite.assets.internal.Plain;
import dev.kumite.assets.internal.aseprite.Canvas.Box;
import dev.kumite.assets.internal.aseprite.Slices.Role;
import dev.kumite.fight.define.Posture;
import dev.kumite.fight.spec.Key;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The boxes that the fighter has outside its moves: one set for each posture, from one frame. */
final class Postures {
    /** The proportions of the bundled human, in centimetres, which stand in for what was not drawn. */
    static final int HUMAN_HEIGHT = 175;

    private static final int HUMAN_WIDTH = 56;
    private static final int AIRBORNE_BOTTOM = 35;
    private static final Map<Posture, Integer> HUMAN_TOPS =
            Map.of(Posture.STANDING, HUMAN_HEIGHT, Posture.CROUCHING, 115, Posture.AIRBORNE, 155, Posture.DOWNED, 40);
    private static final Map<Posture, String> SHOWN_BY = Map.of(
            Posture.STANDING,
            Clips.STAND,
            Posture.CROUCHING,
            "crouch",
            Posture.AIRBORNE,
            "jump",
            Posture.DOWNED,
            "down");

    private static final double MOST_CM = 1000;

    private final Canvas canvas;
    private final Findings findings;
    private final Map<Posture, List<Box>> hurt = new EnumMap<>(Posture.class);
    private final Map<Posture, Box> push = new EnumMap<>(Posture.class);
    private final Map<String, Object> keys = new LinkedHashMap<>();

    Postures(List<Clip> clips, Canvas canvas, Findings findings) {
        this.canvas = canvas;
        this.findings = findings;
        for (Posture posture : List.of(Posture.STANDING, Posture.CROUCHING, Posture.AIRBORNE, Posture.DOWNED)) {
            Optional<Clip> clip = clips.stream()
                    .filter(candidate -> candidate.name().equals(SHOWN_BY.get(posture)))
                    .findFirst();
            keys.put(
                    Key.spell(posture), clip.map(shown -> drawn(posture, shown)).orElseGet(() -> usual(posture)));
        }
    }

    Map<String, Object> keys() {
        return keys;
    }

    /** Returns a posture's hurt slices, if it was drawn with any. */
    List<Box> hurt(Posture posture) {
        return hurt.getOrDefault(posture, List.of());
    }

    /** Reports the hurt slices of a clip that is not a move, if they are no posture's. */
    void reportOtherHurt(Clip clip) {
        if (clip.beats().stream()
                .map(beat -> canvas.boxes(Role.HURT, beat.frame()))
                .anyMatch(boxes -> !boxes.isEmpty() && !hurt.containsValue(boxes))) {
            findings.skip(clip.tag(), "its own hurt slices; outside its moves a fighter has its posture's boxes");
        }
    }

    /** Reports the push slices of a clip, if they are no posture's. */
    void reportOtherPush(Clip clip) {
        if (clip.beats().stream()
                .flatMap(beat -> canvas.push(beat.frame()).stream())
                .anyMatch(box -> !push.containsValue(box))) {
            findings.skip(clip.tag(), "its own push slices; a fighter always has its posture's push box");
        }
    }

    private Map<String, Object> usual(Posture posture) {
        double size = (double) canvas.heightCm / HUMAN_HEIGHT;
        Map<String, Object> shape = Plain.map("height", cm(HUMAN_TOPS.getOrDefault(posture, HUMAN_HEIGHT) * size));
        if (posture == Posture.STANDING) {
            shape.put("width", cm(HUMAN_WIDTH * size));
        } else if (posture == Posture.AIRBORNE) {
            shape.put("bottom", cm(AIRBORNE_BOTTOM * size));
        }
        return shape;
    }

    /** A crouch or a fall may be drawn on its way down, so it is measured where it ends. */
    private Map<String, Object> drawn(Posture posture, Clip clip) {
        boolean low = posture == Posture.CROUCHING || posture == Posture.DOWNED;
        int frame = low ? clip.beats().get(clip.beats().size() - 1).frame() : clip.firstFrame();
        Map<String, Object> shape = usual(posture);
        // A slice that was never fitted to this posture is still the standing one, and says nothing about it.
        Optional<Box> pushed = canvas.push(frame).filter(box -> !box.equals(push.get(Posture.STANDING)));
        if (pushed.isPresent()) {
            fit(shape, posture, pushed.get(), clip);
        } else if (low) {
            canvas.figure(frame).ifPresent(figure -> shape.put("height", cm(figure.top())));
        }
        List<Box> boxes = canvas.boxes(Role.HURT, frame);
        if (low && !boxes.isEmpty() && boxes.equals(hurt(Posture.STANDING))) {
            findings.note(clip.tag(), "its hurt slices are still the standing ones, so it is hurt around its push box");
        } else if (!boxes.isEmpty()) {
            hurt.put(posture, boxes);
            shape.put("hurt", Box.yaml(boxes));
        }
        return shape;
    }

    private void fit(Map<String, Object> shape, Posture posture, Box box, Clip clip) {
        push.put(posture, box);
        shape.put("width", cm(box.width()));
        shape.put("height", cm(box.top()));
        if (posture == Posture.AIRBORNE || box.y() > 0) {
            shape.put("bottom", Math.max(0, Math.min(box.y(), cm(box.top()) - 1)));
        }
        if (Math.abs(box.x() + box.width() / 2) > canvas.cmPerPixel) {
            findings.note(clip.tag(), "its push slice was centred on the origin, as every push box is");
        }
    }

    private static double cm(double length) {
        return Plain.round(Math.max(1, Math.min(MOST_CM, length)), 1);
    }
}
