package dev.kumite.view;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import dev.kumite.view.internal.colour.Colours;
import dev.kumite.view.internal.prop.Prop;
import dev.kumite.view.internal.prop.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A stage's {@code look}, read. A hint that is wrong is reported, and has its default. */
final class StageLook {
    private static final String PROP = "prop-";
    private static final int MAX_PROPS = 100;

    /** As many characters as a stage's file allows. */
    private static final int MAX_LENGTH = 1000;

    final int sky;
    final int horizon;
    final int dusk;
    final int floor;
    final int trim;
    final int land;
    final int sun;
    final int shade;
    final int rim;

    /** A light over the middle of the arena, or black. */
    final int pool;

    /** The unit vector toward the sun. */
    final Vector3fc toSun;

    /** The bearing, height and radius of its disc in the sky, in degrees. */
    final float[] disc;

    /** The distance at which things are half lost in the horizon's colour. */
    final float haze;

    final float drop;
    final int stars;
    final Paving paving;
    final Weather weather;
    final int weatherColour;
    final List<Prop> props = new ArrayList<>();

    /** By their names' {@link #plain} forms. */
    private final Map<String, List<Hint>> hints = new HashMap<>();

    private final BiConsumer<String, String> complain;

    private record Hint(String name, String text) {}

    /** Reads the hints, and gives the name of each that is wrong, with why. */
    StageLook(Map<String, String> look, BiConsumer<String, String> complain) {
        this.complain = complain;
        List<Hint> propHints = new ArrayList<>();
        look.forEach((name, text) -> {
            if (name.regionMatches(true, 0, PROP, 0, PROP.length())) {
                propHints.add(new Hint(name, text));
            } else {
                hints.computeIfAbsent(plain(name), unused -> new ArrayList<>()).add(new Hint(name, text));
            }
        });
        sky = read("sky", Words::colour, 0x3a68b8);
        horizon = read("horizon", Words::colour, 0xf8dcb8);
        dusk = read("dusk", Words::colour, Colours.mix(horizon, sky, 0.5f));
        floor = read("floor", Words::colour, 0xa89880);
        trim = read("trim", Words::colour, 0xa8322c);
        land = read("land", Words::colour, Colours.mix(0x68904c, sky, 0.15f));
        sun = read("sun", Words::colour, Colours.mix(horizon, Colours.WHITE, 0.6f));
        shade = read("shade", Words::colour, Colours.mix(sky, 0xb4acc4, 0.75f));
        rim = read("rim", Words::colour, Colours.mix(sun, horizon, 0.3f));
        pool = read("pool", Words::colour, 0);
        float[] light = numbers("light", -180, 180, -120, 45);
        toSun = direction(light[0], Ease.clamp(light[1], 10, 90));
        disc = numbers("disc", -180, 180, 0, 0, 0);
        haze = numbers("haze", 100, 1_000_000, 12_000)[0];
        drop = numbers("drop", 0, 5000, 0)[0];
        stars = (int) numbers("stars", 0, 2000, 0)[0];
        paving = read("paving", text -> Words.choice("paving", text, Paving.values()), Paving.SLABS);
        weather = read("weather", text -> Words.choice("weather", text, Weather.values()), Weather.NONE);
        weatherColour = read("weather-colour", Words::colour, Colours.WHITE);
        readProps(propHints);
    }

    /** Returns what a name has in common with its other spellings, such as {@code Weather_Color}. */
    private static String plain(String name) {
        return name.toLowerCase(Locale.ROOT).replace("-", "").replace("_", "").replace("color", "colour");
    }

    /** Returns the unit vector at a bearing to the right of straight behind the stage, and a height, both in degrees. */
    static Vector3f direction(float bearing, float height) {
        return new Vector3f(0, 0, -1).rotateX(Ease.radians(height)).rotateY(-Ease.radians(bearing));
    }

    private void readProps(List<Hint> lines) {
        for (Hint line : lines) {
            if (props.size() == MAX_PROPS) {
                complain.accept(line.name, "a stage has at most " + MAX_PROPS + " props");
                break;
            }
            read(line, Prop::new).ifPresent(props::add);
        }
        if (props.isEmpty()) {
            String paint = " colour=" + hex(trim);
            List.of(
                            "fence at=0,20 every=520" + paint,
                            "lantern at=260,90 every=520",
                            "banner at=0,320 every=1040 vary=0.1" + paint,
                            "bush at=100,420 every=330 vary=0.7",
                            "tree at=450,1000 every=1000 vary=0.5",
                            "pine at=0,2400 size=300 every=520 vary=0.8",
                            "mountain at=0,13000 every=6000 vary=0.7 colour=" + hex(Colours.mix(sky, 0x506080, 0.5f)),
                            "cloud at=0,16000,3000 every=7000 vary=0.8 colour=" + hex(sun) + " accent=" + hex(dusk))
                    .forEach(line -> props.add(new Prop(line)));
        }
    }

    private static String hex(int colour) {
        return Integer.toHexString(colour | 1 << 24).substring(1);
    }

    private float[] numbers(String name, int low, int high, float... defaults) {
        return read(name, text -> Words.numbers(text, low, high, defaults), defaults);
    }

    private <T> T read(String name, Function<String, T> reader, T otherwise) {
        List<Hint> given = hints.getOrDefault(plain(name), List.of());
        if (given.size() > 1) {
            complain.accept(given.get(1).name, "the hint " + Wording.quote(name) + " is given twice");
        }
        return given.isEmpty() ? otherwise : read(given.get(0), reader).orElse(otherwise);
    }

    private <T> Optional<T> read(Hint hint, Function<String, T> reader) {
        try {
            if (hint.text.length() > MAX_LENGTH) {
                throw new ProblemException("it has " + hint.text.length() + " characters; the limit is " + MAX_LENGTH);
            }
            return Optional.of(reader.apply(hint.text));
        } catch (ProblemException wrong) {
            complain.accept(
                    hint.name,
                    Wording.plain(hint.name) + ": " + wrong.problems().get(0).message());
            return Optional.empty();
        }
    }

    /** Fighters keep most of their own colours, so that they read as well by night as by day. */
    Lighting lighting() {
        float slant = -1 / Math.max(toSun.y(), 1.25f * (float) Math.hypot(toSun.x(), toSun.z()));
        return new Lighting(
                Colours.mix(Colours.WHITE, sun, 0.16f),
                Colours.mix(0xaca2bc, shade, 0.3f),
                rim,
                toSun.x() * slant,
                toSun.z() * slant);
    }
}
