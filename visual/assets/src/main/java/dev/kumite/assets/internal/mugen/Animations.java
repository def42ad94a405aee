package dev.kumite.assets.internal.mugen;

import static dev.kumite.assets.internal.Plain.map;

import dev.kumite.assets.internal.mugen.file.Action;
import dev.kumite.assets.internal.mugen.file.Action.Blend;
import dev.kumite.assets.internal.mugen.file.Id;
import dev.kumite.assets.internal.mugen.file.Sprite;
import dev.kumite.content.internal.text.YamlText.Remarked;
import dev.kumite.core.problem.Location;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Gathers the animations of a {@code .sprites} file and the sprites that they show, within that format's limits. */
final class Animations {
    /**
     * How much there may be.
     *
     * @param lines frames of sheets and of animations together, each of which is a line of YAML
     * @param bytes of sheets once they are unpacked
     */
    private record Budget(int animations, int lines, long bytes) {}

    private static final Budget NEEDED = new Budget(1024, 12_000, 200L << 20);
    /** Actions that nothing plays are kept for an author to use, while they cost a match little memory. */
    private static final Budget SPARE = new Budget(1024, 6000, 24L << 20);

    private static final int MAX_FRAMES = 1024;
    private static final int MAX_TICKS = 3600;
    private static final int MAX_SIDE = 8192;
    private static final int MAX_OFFSET = 8192;
    private static final double MAX_STRETCH = 64;
    private static final String NOTHING = "none";

    private final MugenCharacter character;
    private final double widening;
    private final Findings findings;
    private final Map<String, Object> entries = new LinkedHashMap<>();
    private final Map<Id, Sprite> sprites = new LinkedHashMap<>();
    private final Set<Integer> shown = new HashSet<>();
    private int lines;
    private long bytes;

    /** Takes how much wider than tall a pixel is. */
    Animations(MugenCharacter character, double widening, Findings findings) {
        this.character = character;
        this.widening = widening;
        this.findings = findings;
    }

    /** Adds one that the fighter plays. If there is no room for it, it shows the standing picture. */
    void need(String name, Reel reel) {
        if (!add(name, reel, NEEDED)) {
            findings.leftOut(
                    reel.place(), "the pictures of " + name + ": the fighter has more art than a look can hold");
            entries.put(
                    name,
                    map("frames", List.of(picture(character.stand().frames().get(0)))));
        }
    }

    /** Adds the actions that no animation shows yet, as far as there is room. */
    void keepSpares() {
        for (Action action : character.actions().values()) {
            if (!shown.contains(action.number())) {
                boolean kept = add(name(action.number()), Reel.of(action), SPARE);
                findings.cosmetic(
                        action.place(),
                        "action " + action.number() + ": " + whyUnplayed(action.number())
                                + (kept ? "; its pictures are kept as " + name(action.number()) : ""));
            }
        }
    }

    private static String whyUnplayed(int action) {
        boolean guardPose = action >= 120 && action <= 142;
        return guardPose ? "a fighter raises its guard only as it blocks a hit" : "nothing plays it";
    }

    /** Adds a sprite that is in no animation, and returns its frame's name if the character has it. */
    Optional<String> still(Id id) {
        return sprite(id).filter(this::isDrawable).map(this::keep);
    }

    static String name(int action) {
        return "action-" + action;
    }

    Map<String, Object> entries() {
        return entries;
    }

    Collection<Sprite> sprites() {
        return sprites.values();
    }

    private boolean add(String name, Reel reel, Budget budget) {
        List<Reel.Still> stills = reel.stills().stream().limit(MAX_FRAMES).toList();
        List<Sprite> fresh = stills.stream()
                .map(still -> still.frame().sprite())
                .distinct()
                .filter(id -> !sprites.containsKey(id))
                .flatMap(id -> sprite(id).stream())
                .filter(this::isDrawable)
                .toList();
        if (entries.size() >= budget.animations()
                || lines + stills.size() + fresh.size() > budget.lines()
                || bytes + fresh.stream().mapToLong(Animations::bytes).sum() > budget.bytes()) {
            return false;
        }
        if (stills.size() < reel.stills().size()) {
            findings.leftOut(reel.place(), "the frames of " + name + " after the first " + MAX_FRAMES);
        }
        fresh.forEach(this::keep);
        lines += stills.size();
        var keys = new LinkedHashMap<String, Object>();
        reel.loop().stream().filter(at -> at < stills.size()).forEach(at -> keys.put("loop", at + 1));
        keys.put("frames", stills.stream().map(this::frame).toList());
        List<Integer> actions =
                stills.stream().map(Reel.Still::action).distinct().toList();
        shown.addAll(actions);
        String numbers = actions.stream().map(String::valueOf).collect(Collectors.joining(", then "));
        entries.put(name, name.equals(name(actions.get(0))) ? keys : new Remarked("Action " + numbers + ".", keys));
        return true;
    }

    private Map<String, Object> frame(Reel.Still still) {
        Action.Frame frame = still.frame();
        Location place = frame.place();
        int ticks = (int) findings.within(still.ticks(), 1, MAX_TICKS, place, "a frame's time");
        Map<String, Object> keys = map("frame", picture(frame), "ticks", ticks);
        unless(0, "ahead", findings.within(frame.x() * widening, -MAX_OFFSET, MAX_OFFSET, place, "an offset"), keys);
        unless(0, "up", findings.within(-(double) frame.y(), -MAX_OFFSET, MAX_OFFSET, place, "an offset"), keys);
        if (frame.flipX() != frame.scaleX() < 0) {
            keys.put("flipX", true);
        }
        if (frame.flipY() != frame.scaleY() < 0) {
            keys.put("flipY", true);
        }
        unless(1, "scaleX", stretch(frame.scaleX() * widening, place), keys);
        unless(1, "scaleY", stretch(frame.scaleY(), place), keys);
        unless(0, "angle", Double.isFinite(frame.angle()) ? frame.angle() % 360 : 0, keys);
        blend(frame.blend(), keys);
        return keys;
    }

    private double stretch(double scale, Location place) {
        return findings.within(Math.abs(scale), 0.01, MAX_STRETCH, place, "a frame's scale");
    }

    private static void blend(Blend blend, Map<String, Object> keys) {
        if (!blend.equals(Blend.OPAQUE)) {
            keys.put("blend", blend.subtracts() ? "subtract" : "add");
            unless(1, "opacity", Math.min(1, blend.source() / (double) Blend.FULL), keys);
            unless(1, "backdrop", Math.min(1, blend.destination() / (double) Blend.FULL), keys);
        }
    }

    private static void unless(int usual, String key, double value, Map<String, Object> keys) {
        if (value != usual) {
            keys.put(key, value);
        }
    }

    private String picture(Action.Frame frame) {
        Id id = frame.sprite();
        if (id.group() >= 0 && id.number() >= 0 && sprite(id).isEmpty()) {
            findings.missing(frame.place(), "there is no sprite " + id + ", so the frame shows nothing");
        }
        return sprites.containsKey(id) ? Art.name(id) : NOTHING;
    }

    private Optional<Sprite> sprite(Id id) {
        return Optional.ofNullable(character.sff().sprites().get(id));
    }

    private boolean isDrawable(Sprite sprite) {
        if (Math.max(sprite.width(), sprite.height()) > MAX_SIDE) {
            findings.leftOut(character.sffFile(), "sprite " + sprite.id() + ": a side is over " + MAX_SIDE + " pixels");
            return false;
        }
        return bytes(sprite) > 0;
    }

    private String keep(Sprite sprite) {
        if (sprites.put(sprite.id(), sprite) == null) {
            lines++;
            bytes += bytes(sprite);
        }
        return Art.name(sprite.id());
    }

    /** Only a sprite that wears the palette goes on an indexed sheet. */
    private static long bytes(Sprite sprite) {
        return (long) sprite.width() * sprite.height() * (sprite.wearsCostume() ? 1 : Integer.BYTES);
    }
}
