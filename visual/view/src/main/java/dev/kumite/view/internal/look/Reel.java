package dev.kumite.view.internal.look;

import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.Problems;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Move;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.TimelineDef;
import dev.kumite.fight.spec.Spec;
import dev.kumite.view.internal.Hints;
import dev.kumite.view.sprite.SpriteFrame;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The sprite animations that a move or an entity plays, and from which of its ticks. Immutable. */
public final class Reel {
    private static final String ANIMATION = "animation";
    private static final String LATER = ANIMATION + ".";
    private static final String SKIP = "skip";
    private static final String TICKS = "\\d{1,6}";

    /** What takes over when so many ticks have gone by. It gives a frame for each tick since. */
    private record Cut(int from, IntFunction<SpriteFrame> frames) {}

    private final List<Cut> cuts = new ArrayList<>();

    private Reel(SpriteLook look, Map<String, String> hints, @Nullable Cut first) {
        if (first != null) {
            cuts.add(first);
        }
        hints.forEach((hint, name) -> {
            SpriteAnimation animation = look.animations().get(name);
            if (animation != null && hint.toLowerCase(Locale.ROOT).startsWith(LATER) && tickOf(hint) > 0) {
                cuts.add(played(tickOf(hint) - 1, animation, skip(hints, SKIP + "." + tickOf(hint))));
            }
        });
        cuts.sort(Comparator.comparingInt(Cut::from));
    }

    /** Returns what one of a fighter's moves plays. With no animation of its own, it borrows one of its kind. */
    public static Reel ofMove(SpriteLook look, Fighter fighter, Move move) {
        if (!fighter.moves().contains(move)) {
            return new Reel(look, Map.of(), ofHold(look, fighter, move));
        }
        Cut own = own(look, move);
        SpriteAnimation borrowed = first(look, Casting.clipFor(move), move.startup() > 0 ? "attack" : "");
        return new Reel(look, move.look(), own != null || borrowed == null ? own : fitted(borrowed, move));
    }

    /** Returns what an entity plays. */
    public static Reel ofEntity(SpriteLook look, Move timeline) {
        return new Reel(look, timeline.look(), own(look, timeline));
    }

    /** With no animation for it, the second half of a plain throw stays as the first half was when it caught. */
    private static @Nullable Cut ofHold(SpriteLook look, Fighter fighter, Move hold) {
        SpriteAnimation own = first(look, hold.name() + "-hold", hold.family() + "-hold");
        if (own != null) {
            return new Cut(0, tick -> own.within(tick, hold.duration()));
        }
        return fighter.move(hold.name())
                .map(grab -> ofMove(look, fighter, grab).after(grab.startup() - 1))
                .map(caught -> new Cut(0, tick -> caught))
                .orElse(null);
    }

    private static @Nullable Cut own(SpriteLook look, Move move) {
        SpriteAnimation own = first(look, Hints.get(move.look(), ANIMATION), move.name(), move.family());
        return own == null ? null : played(0, own, skip(move.look(), SKIP));
    }

    private static Cut played(int from, SpriteAnimation animation, int skip) {
        return new Cut(from, tick -> animation.after(tick + skip));
    }

    /** Stretches an animation over a move, so that an attack's first active tick brings its middle frame. */
    private static Cut fitted(SpriteAnimation animation, Move move) {
        int windUp = move.startup() - 1;
        if (windUp < 0) {
            return new Cut(0, tick -> animation.within(tick, move.duration()));
        }
        int middle = animation.frames().stream()
                .limit(animation.frames().size() / 2)
                .mapToInt(SpriteFrame::ticks)
                .sum();
        int rest = animation.ticks() - middle;
        int after = Math.max(1, move.duration() - windUp);
        return new Cut(
                0,
                tick -> animation.after(
                        tick < windUp
                                ? (int) ((long) tick * middle / windUp)
                                : middle + (int) ((long) (tick - windUp) * rest / after)));
    }

    private static int skip(Map<String, String> hints, String hint) {
        return ticks(Hints.get(hints, hint));
    }

    private static int ticks(String written) {
        return written.matches(TICKS) ? Integer.parseInt(written) : 0;
    }

    private static @Nullable SpriteAnimation first(SpriteLook look, String... names) {
        return Stream.of(names)
                .map(look.animations()::get)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    /** Returns the tick that a hint names, or 0. */
    private static int tickOf(String hint) {
        return ticks(hint.substring(LATER.length()));
    }

    /** Adds a problem for each hint of a fighter's moves and entities that a look cannot follow. */
    public static void check(SpriteLook look, Fighter fighter, Problems problems) {
        timelines(fighter).forEach(timeline -> check(look, timeline, problems));
    }

    /** Returns all that {@link #check} reads of a fighter. */
    public static List<Map<String, String>> hintsOf(Fighter fighter) {
        return timelines(fighter)
                .map(timeline -> timeline.get(TimelineDef.LOOK))
                .toList();
    }

    private static Stream<Spec<? extends TimelineDef>> timelines(Fighter fighter) {
        return Stream.concat(
                fighter.moves().stream().map(Move::definition),
                fighter.definition().get(FighterDef.ENTITIES).values().stream());
    }

    private static void check(SpriteLook look, Spec<? extends TimelineDef> timeline, Problems problems) {
        timeline.get(TimelineDef.LOOK).forEach((written, value) -> {
            String hint = written.toLowerCase(Locale.ROOT);
            Location where = timeline.where(TimelineDef.LOOK, written);
            if ((hint.equals(SKIP) || hint.startsWith(SKIP + ".")) && !value.matches(TICKS)) {
                problems.add(where, "skip is a number of ticks, not " + Wording.quote(value));
            } else if (hint.startsWith(LATER) && tickOf(hint) == 0) {
                problems.add(where, Wording.quote(written) + " must end in a tick from 1, as in animation.14");
            } else if ((hint.equals(ANIMATION) || hint.startsWith(LATER))
                    && !look.animations().containsKey(value)) {
                problems.add(
                        where,
                        Wording.unknown(ANIMATION, value, look.animations().keySet()));
            }
        });
    }

    /** Returns the frame for when so many ticks have gone by, or null if it has none then. Allocates nothing. */
    public @Nullable SpriteFrame after(int elapsed) {
        for (int i = cuts.size() - 1; i >= 0; i--) {
            Cut cut = cuts.get(i);
            if (cut.from <= Math.max(0, elapsed)) {
                return cut.frames.apply(Math.max(0, elapsed) - cut.from);
            }
        }
        return null;
    }
}
