package dev.kumite.view.internal.prop;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.util.EnumMap;
import java.util.Map;
import java.util.Random;

/** One line of a look, such as {@code pine at=300,900 size=200,450 every=700 vary=0.3}. Immutable. */
public final class Prop {
    /** No more copies are built once a stage has this many faces. */
    public static final int MAX_FACES = 60_000;

    private static final int FURTHEST = 20_000;

    /** How many times a stage's props go round an arena that the camera orbits. */
    private static final int SECTORS = 3;

    /** How much further the camera sees to each side, for each centimetre that it sees behind the arena. */
    private static final float SPREAD = 0.72f;

    /**
     * Where props stand.
     *
     * @param behind from the centre to where distances start: the arena's back edge, or the radius of a clearing
     * @param halfWidth how far to each side the camera sees at that distance
     * @param level the height of the land
     * @param round whether props go round the arena, and not along its back
     */
    public record Site(float behind, float halfWidth, float level, boolean round) {}

    private enum Setting {
        AT,
        SIZE,
        COLOUR,
        ACCENT,
        EVERY,
        VARY,
        PAIR
    }

    private final PropKind kind;
    private final Form form;
    private final float[] at;
    private final float every;
    private final float vary;
    private final boolean pair;
    private final int seed;

    /**
     * Reads a line.
     *
     * @throws ProblemException at the first word that is wrong
     */
    public Prop(String line) {
        String[] words = line.strip()
                .replaceAll("\\s+", " ")
                .replaceAll(" ?([,=]) ?", "$1")
                .split(" ", -1);
        kind = Words.choice("prop", words[0], PropKind.values());
        Map<Setting, String> given = new EnumMap<>(Setting.class);
        for (int i = 1; i < words.length; i++) {
            String[] halves = words[i].split("=", 2);
            Setting setting = Words.choice("setting", halves[0], Setting.values());
            if ((halves.length == 1) != (setting == Setting.PAIR)) {
                throw new ProblemException(
                        Wording.quote(halves[0]) + (halves.length == 1 ? " needs = and a value" : " takes no value"));
            }
            if (given.put(setting, halves[halves.length - 1]) != null) {
                throw new ProblemException(Wording.quote(halves[0]) + " is given twice");
            }
        }
        form = formOf(kind.usual, given);
        at = Words.numbers(given.getOrDefault(Setting.AT, "0"), -FURTHEST, FURTHEST, 0, 0, 0);
        every = given.containsKey(Setting.EVERY) ? Words.numbers(given.get(Setting.EVERY), 50, FURTHEST, 0)[0] : 0;
        vary = Words.numbers(given.getOrDefault(Setting.VARY, "0"), 0, 1, 0)[0];
        pair = given.containsKey(Setting.PAIR);
        seed = (kind.word() + given.get(Setting.AT)).hashCode();
    }

    private static Form formOf(Form usual, Map<Setting, String> given) {
        String text = given.get(Setting.SIZE);
        float[] size = {usual.width(), usual.height(), usual.depth()};
        if (text != null) {
            // A width alone scales the whole prop.
            Form scaled = usual.times(Words.numbers(text, 1, FURTHEST, size)[0] / usual.width());
            size = Words.numbers(text, 1, FURTHEST, scaled.width(), scaled.height(), scaled.depth());
        }
        String colour = given.get(Setting.COLOUR);
        String accent = given.get(Setting.ACCENT);
        return new Form(
                size[0],
                size[1],
                size[2],
                colour == null ? usual.colour() : Words.colour(colour),
                accent == null ? usual.accent() : Words.colour(accent));
    }

    /** Builds every copy. */
    public void build(Mason mason, Site site) {
        var random = new Random(seed);
        float around = Mason.TURN * Math.max(1, site.behind() + at[1]);
        if (every > 0 && site.round()) {
            int count = Math.max(1, (int) Math.ceil(around / every));
            for (int i = 0; i < count; i++) {
                copy(mason, site, at[0] + around * i / count, random);
            }
        } else if (every > 0) {
            int count = (int) ((site.halfWidth() + SPREAD * Math.abs(at[1]) + form.width() / 2) / every) + 1;
            for (int i = -count; i <= count; i++) {
                copy(mason, site, at[0] % every + i * every, random);
            }
        } else if (!site.round() || Math.abs(at[0]) < around / SECTORS / 2) {
            for (int sector = 0; sector < (site.round() ? SECTORS : 1); sector++) {
                copy(mason, site, around * sector / SECTORS + at[0], random);
                if (pair) {
                    copy(mason, site, around * sector / SECTORS - at[0], random);
                }
            }
        }
    }

    private void copy(Mason mason, Site site, float along, Random random) {
        if (mason.faces().size() >= MAX_FACES) {
            return;
        }
        float x = along + vary * every * (random.nextFloat() - 0.5f);
        float nominal = site.behind() + at[1];
        float distance = nominal + vary * Math.abs(at[1]) * 0.4f * random.nextFloat();
        float y = site.level() + at[2] * (1 + vary * (random.nextFloat() - 0.5f));
        float angle = site.round() ? x / Math.max(1, nominal) : 0;
        mason.moveTo(
                site.round() ? Mason.at(0, y, -distance).rotateY(-angle) : Mason.at(x, y, -distance),
                -angle,
                random.nextLong());
        kind.builder.accept(mason, form.times(1 + vary * (random.nextFloat() - 0.5f)));
    }
}
