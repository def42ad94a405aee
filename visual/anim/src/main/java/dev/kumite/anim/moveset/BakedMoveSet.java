package dev.kumite.anim.moveset;

import dev.kumite.anim.Animation;
import dev.kumite.anim.Clip;
import dev.kumite.anim.Skeleton;
import dev.kumite.anim.internal.Frames;
import dev.kumite.core.problem.Problem;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.function.Function;

/** A move set with its clips and masks, for one skeleton. Immutable: any number of players can share it. */
public final class BakedMoveSet {
    /** A row that cannot be played, and why. */
    public record Dropped(Row row, String reason) {
        /** Returns it as a problem at the row's place. */
        public Problem problem() {
            return new Problem(
                    row.where(),
                    "the clip " + Wording.quote(row.clip()) + " of " + Wording.quote(row.name()) + " will not load: "
                            + reason);
        }

        /** Makes one from a loader's refusal. */
        public static Dropped of(Row row, ProblemException refusal) {
            return new Dropped(
                    row,
                    Wording.plain(String.join(
                            "; ",
                            refusal.problems().stream().map(Problem::toString).toList())));
        }
    }

    private static final int MAX_MEGABYTES = 128;

    private record Use(Animation animation, boolean inPlace, boolean playsOnce) {}

    private record Take(Clip clip, Travel travel) {}

    private final MoveSet set;
    private final Skeleton skeleton;
    private final TransitionPolicy policy;
    private final List<Take> takesByRow = new ArrayList<>();
    private final List<Dropped> dropped = new ArrayList<>();

    /** How many more frames may be baked. */
    private double room;

    BakedMoveSet(MoveSet whole, Skeleton skeleton, Function<Row, Animation> loader) {
        this.skeleton = skeleton;
        room = (double) Frames.within(MAX_MEGABYTES, skeleton);
        policy = new RuleList(whole.rules, skeleton);
        var kept = new ArrayList<Row>();
        var takes = new HashMap<Use, Take>();
        for (Row row : whole.rows()) {
            try {
                Take take = takes.computeIfAbsent(
                        new Use(loader.apply(row), row.speed() != 0, row.playsOnce()), this::bake);
                takesByRow.add(take);
                kept.add(row);
            } catch (ProblemException refusal) {
                dropped.add(Dropped.of(row, refusal));
            }
        }
        set = whole.keeping(kept);
    }

    private Take bake(Use use) {
        Animation animation = use.animation();
        if (animation.skeleton() != skeleton) {
            throw new ProblemException("it moves another skeleton, and must be retargeted");
        }
        Travel travel = Travel.of(animation, use.playsOnce());
        Animation played = use.inPlace() ? travel.takenOutOf(animation) : animation;
        if (played instanceof Clip clip) {
            return new Take(clip, travel);
        }
        double frames = Math.ceil(played.duration() * Clip.DEFAULT_FRAMES_PER_SECOND) + 1;
        if (frames > room) {
            throw new ProblemException(
                    "with it the set's clips are too large to bake: the limit is " + MAX_MEGABYTES + " MB");
        }
        var take = new Take(Clip.bake(played), travel);
        room -= frames;
        return take;
    }

    /** Returns the set, less the rows that were dropped. */
    public MoveSet set() {
        return set;
    }

    /** Returns what its clips move. */
    public Skeleton skeleton() {
        return skeleton;
    }

    /** Returns the set's rules, with their masks. */
    public TransitionPolicy policy() {
        return policy;
    }

    /** Returns the rows whose clips would not load. */
    public List<Dropped> dropped() {
        return List.copyOf(dropped);
    }

    /** Returns the clip of one of {@link #set}'s rows. Allocates nothing. */
    public Clip clip(Row row) {
        return takesByRow.get(indexOf(row)).clip();
    }

    Travel travel(Row row) {
        return takesByRow.get(indexOf(row)).travel();
    }

    int indexOf(Row row) {
        int index = set.indexOf(row.key());
        if (index == MoveSet.NONE) {
            throw new IllegalArgumentException("the baked set has no row " + Wording.quote(row.name()));
        }
        return index;
    }
}
