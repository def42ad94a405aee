package dev.kumite.assets.moveset;

import dev.kumite.anim.Animation;
import dev.kumite.anim.Clip;
import dev.kumite.anim.Skeleton;
import dev.kumite.anim.moveset.BakedMoveSet;
import dev.kumite.anim.moveset.BakedMoveSet.Dropped;
import dev.kumite.anim.moveset.MoveSet;
import dev.kumite.anim.moveset.Row;
import dev.kumite.assets.AssetPath;
import dev.kumite.assets.internal.Allowance;
import dev.kumite.assets.internal.Fitting;
import dev.kumite.assets.internal.Loading;
import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Problems;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.spec.Spec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Reads and bakes {@code .vxmoveset} files, and keeps what it has made: each file is read once, and baked once for each
 * skeleton. To see files that have since changed, make a new one. Not thread-safe, though all that it returns is.
 */
public final class MoveSetFiles {
    /** The extension of a move set's file, which a base's path may leave out. */
    public static final String EXTENSION = "vxmoveset";

    /** The longest chain of a file, its base, that one's base and so on. */
    static final int MAX_DEPTH = 16;

    /** The most files that one set is read from. */
    private static final int MAX_FILES = 256;

    /** As {@link MoveSet#bake} allows, which does not count clips that come baked. */
    private static final int MAX_MEGABYTES = 128;

    private record For<T>(T thing, Skeleton skeleton) {}

    private final ClipSource clips;
    private final Map<AssetPath, MoveSet> sets = new HashMap<>();
    private final Map<Row, AssetPath> homes = new HashMap<>();
    private final Map<For<AssetPath>, BakedMoveSet> bakedSets = new HashMap<>();
    private final Map<For<Animation>, Clip> bakedClips = new HashMap<>();

    /** Takes clips from files, as {@link ClipSource#models} does. */
    public MoveSetFiles() {
        this(new ModelClips());
    }

    /** Takes clips from a source of your own. */
    public MoveSetFiles(ClipSource clips) {
        this.clips = clips;
    }

    /**
     * Reads a set and its bases, and loads no clip, so every row is kept.
     *
     * @throws ProblemException with the problems of all those files
     */
    public MoveSet read(AssetPath file) {
        return Loading.at(file.location(), () -> {
            var reading = new Reading();
            Optional<MoveSet> set = reading.read(file);
            reading.problems.throwIfAny();
            return set.orElseThrow();
        });
    }

    /**
     * Reads a set and bakes it for a skeleton, retargeting the clips that are of another. A row whose clip will not load, or
     * takes the set past 128 MB of baked clips, is {@linkplain BakedMoveSet#dropped dropped}.
     *
     * @throws ProblemException if the set cannot be read, or a mask names a joint that the skeleton lacks
     */
    public BakedMoveSet bake(AssetPath file, Skeleton skeleton) {
        return bakedSets.computeIfAbsent(
                new For<>(file, skeleton), unused -> Loading.at(file.location(), () -> bake(read(file), skeleton)));
    }

    private BakedMoveSet bake(MoveSet set, Skeleton skeleton) {
        var loading = new RowClips();
        return set.bake(
                skeleton,
                row -> bakedClips.computeIfAbsent(
                        new For<>(loading.load(row, clip -> skeleton), skeleton),
                        clip -> Clip.bake(Fitting.onto(skeleton, clip.thing()))));
    }

    /**
     * Reads a set, and lists the rows whose clips will not load, or are too large together on their own skeletons.
     *
     * @throws ProblemException if the set cannot be read
     */
    public List<Dropped> unloadable(AssetPath file) {
        var dropped = new ArrayList<Dropped>();
        var loading = new RowClips();
        for (Row row : read(file).rows()) {
            try {
                loading.load(row, Animation::skeleton);
            } catch (ProblemException refusal) {
                dropped.add(Dropped.of(row, refusal));
            }
        }
        return dropped;
    }

    /** Loads the clips of one set's rows. One that several rows play counts once. */
    private final class RowClips {
        private final Allowance room = Allowance.forClips("the set's", MAX_MEGABYTES);
        private final Set<Animation> counted = new HashSet<>();

        Animation load(Row row, Function<Animation, Skeleton> player) {
            Animation clip = clips.load(Objects.requireNonNull(homes.get(row)), row.clip());
            if (!counted.contains(clip)) {
                room.spend(Allowance.bakedBytes(clip, player.apply(clip)));
                counted.add(clip);
            }
            return clip;
        }
    }

    /** One walk over a file and its bases. */
    private final class Reading {
        final Problems problems = new Problems();
        private final List<AssetPath> chain = new ArrayList<>();
        private final List<AssetPath> visited = new ArrayList<>();

        /** A file that has been visited and is no set is one that failed, and its problems are already noted. */
        Optional<MoveSet> read(AssetPath file) {
            if (!sets.containsKey(file) && !visited.contains(file)) {
                visited.add(file);
                chain.add(file);
                problems.attempt(file.location(), () -> compose(file, Loading.yaml(file, MoveSetDef.SHAPE)))
                        .filter(set -> problems.isEmpty())
                        .ifPresent(set -> sets.put(file, set));
                chain.remove(file);
            }
            return Optional.ofNullable(sets.get(file));
        }

        private MoveSet compose(AssetPath file, Spec<MoveSetDef> spec) {
            MoveSet.Builder set = MoveSet.builder(
                    spec.find(MoveSetDef.NAME).orElseGet(() -> TextFiles.stem(TextFiles.path(file.toString()))));
            for (String written : spec.get(MoveSetDef.BASES)) {
                problems.attempt(spec.where(MoveSetDef.BASES, written), () -> base(file, written))
                        .flatMap(this::read)
                        .ifPresent(set::base);
            }
            var reader = new RowReader(problems);
            List<Row> rows = spec.get(MoveSetDef.ENTRIES).stream()
                    .flatMap(entry -> reader.row(entry).stream())
                    .toList();
            rows.forEach(set::row);
            spec.get(MoveSetDef.RULES).forEach(rule -> set.rule(reader.rule(rule)));
            MoveSet composed = set.build();
            if (problems.isEmpty()) {
                rows.forEach(row -> homes.put(row, file));
            }
            return composed;
        }

        private AssetPath base(AssetPath file, String written) {
            AssetPath base =
                    file.resolve(written).exists() ? file.resolve(written) : file.resolve(written + "." + EXTENSION);
            if (!base.exists()) {
                throw new ProblemException(
                        "cannot find the base " + Wording.quote(written) + "; its path starts from this file's folder");
            }
            if (chain.contains(base)) {
                String circle = chain.subList(chain.indexOf(base), chain.size()).stream()
                        .map(AssetPath::toString)
                        .collect(Collectors.joining(" -> "));
                throw new ProblemException("the bases go round in a circle: " + circle + " -> " + base);
            }
            if (chain.size() == MAX_DEPTH || (visited.size() == MAX_FILES && !visited.contains(base))) {
                throw new ProblemException(
                        "a set has at most " + MAX_FILES + " files, in chains of at most " + MAX_DEPTH);
            }
            return base;
        }
    }
}
