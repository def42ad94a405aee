package dev.kumite.assets.matching;

import dev.kumite.anim.Animation;
import dev.kumite.anim.Clip;
import dev.kumite.anim.matching.Database;
import dev.kumite.anim.matching.Databases;
import dev.kumite.anim.matching.Passage;
import dev.kumite.anim.rig.Rig;
import dev.kumite.assets.AssetPath;
import dev.kumite.assets.internal.Fitting;
import dev.kumite.assets.internal.Loading;
import dev.kumite.assets.internal.Measures;
import dev.kumite.assets.matching.MatchingDef.ClipDef;
import dev.kumite.assets.matching.MatchingDef.DatabaseDef;
import dev.kumite.assets.matching.MatchingDef.WeightsDef;
import dev.kumite.assets.moveset.ClipSource;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.Problem;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Problems;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Spec;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Reads and bakes {@code .vxmotion} files, and keeps what it has made: each is baked once for each rig. To see files that have since
 * changed, make a new one. Not thread-safe, though all that it returns is.
 */
public final class MatchingFiles {
    /** The extension of such a file. */
    public static final String EXTENSION = "vxmotion";

    /** The most frames in all of a file's databases together, so that a short file cannot fill the memory. */
    private static final int MAX_FRAMES = 2 * Database.MAX_FRAMES;

    private record Baking(AssetPath file, Rig rig) {}

    /** A passage that is yet to be baked, and about how many frames it will have. */
    private record Cut(Location where, Passage passage, double frames) {}

    private final ClipSource clips;
    private final Map<Baking, Databases> baked = new HashMap<>();

    /** Takes clips from files, as {@link ClipSource#models} does. */
    public MatchingFiles() {
        this(ClipSource.models());
    }

    /** Takes clips from a source of your own. */
    public MatchingFiles(ClipSource clips) {
        this.clips = clips;
    }

    /**
     * Reads a file and bakes its databases for a rig, retargeting the clips that are of another.
     *
     * @throws ProblemException with all the problems of the file and its clips
     */
    public Databases bake(AssetPath file, Rig rig) {
        return baked.computeIfAbsent(
                new Baking(file, rig), baking -> Loading.at(file.location(), () -> new Reading(file, rig).read()));
    }

    /** Notes each problem at its place, and goes on to find the rest. */
    private final class Reading {
        private final Problems problems = new Problems();
        private final Map<Animation, Animation> fitted = new HashMap<>();
        private final AssetPath file;
        private final Rig rig;
        private @Nullable Databases databases;

        Reading(AssetPath file, Rig rig) {
            this.file = file;
            this.rig = rig;
        }

        Databases read() {
            Spec<MatchingDef> spec = Loading.yaml(file, MatchingDef.SHAPE);
            if (spec.get(MatchingDef.DATABASES).isEmpty()) {
                problems.add(spec.where(MatchingDef.DATABASES), "the file needs at least one database");
            }
            List<Spec<DatabaseDef>> all = spec.get(MatchingDef.DATABASES);
            List<List<Cut>> cuts = all.stream().map(this::cuts).toList();
            if (cuts.stream().mapToDouble(Reading::frames).sum() > MAX_FRAMES) {
                problems.add(
                        spec.where(MatchingDef.DATABASES),
                        "a file's databases have at most " + MAX_FRAMES + " frames in all");
                problems.throwIfAny();
            }
            for (int i = 0; i < all.size(); i++) {
                Spec<DatabaseDef> written = all.get(i);
                database(written, cuts.get(i))
                        .flatMap(one -> problems.attempt(written.where(), () -> plus(one, written)))
                        .ifPresent(more -> databases = more);
            }
            problems.throwIfAny();
            return Objects.requireNonNull(databases);
        }

        private Databases plus(Database database, Spec<DatabaseDef> written) {

            String mode = written.get(DatabaseDef.MODE);
            String stance = written.get(DatabaseDef.STANCE);
            return databases == null ? Databases.of(database, mode, stance) : databases.with(database, mode, stance);
        }

        private List<Cut> cuts(Spec<DatabaseDef> written) {
            return written.get(DatabaseDef.CLIPS).stream()
                    .flatMap(clip -> problems
                            .attempt(clip.where(ClipDef.CLIP), () -> load(clip.get(ClipDef.CLIP)))
                            .flatMap(animation -> cut(clip, animation))
                            .stream())
                    .toList();
        }

        private static double frames(List<Cut> cuts) {
            return cuts.stream().mapToDouble(Cut::frames).sum();
        }

        private Optional<Database> database(Spec<DatabaseDef> written, List<Cut> cuts) {
            Database.Builder database = Database.builder(written.get(DatabaseDef.NAME), rig);
            WeightsDef.KEYS.forEach(weight -> Measures.read(
                    written.get(DatabaseDef.WEIGHTS),
                    weight.getValue(),
                    problems,
                    value -> database.weight(weight.getKey(), (float) value)));
            if (frames(cuts) > Database.MAX_FRAMES) {
                problems.add(
                        written.where(),
                        "a database has at most " + Database.MAX_FRAMES
                                + " frames, at 60 a second; shorten its clips with from and to, or split it");
                return Optional.empty();
            }
            boolean added = false;
            for (Cut cut : cuts) {
                added |= problems.attempt(cut.where(), () -> database.add(cut.passage()))
                        .isPresent();
            }
            return !added && !written.get(DatabaseDef.CLIPS).isEmpty()
                    ? Optional.empty()
                    : problems.attempt(written.where(), database::build);
        }

        private Animation load(String clip) {
            try {
                return fitted.computeIfAbsent(clips.load(file, clip), source -> Fitting.onto(rig, source));
            } catch (ProblemException refusal) {
                throw new ProblemException("the clip " + Wording.quote(clip) + " will not load: "
                        + refusal.problems().stream().map(Problem::toString).collect(Collectors.joining("; ")));
            }
        }

        private Optional<Cut> cut(Spec<ClipDef> clip, Animation animation) {
            var passage = new Passage(clip.get(ClipDef.CLIP), animation);
            if (clip.get(ClipDef.LOOP)) {
                passage.looping();
            }
            if (clip.get(ClipDef.MIRROR)) {
                passage.andMirrored();
            }
            boolean cut = set(clip, ClipDef.FROM, passage::from) && set(clip, ClipDef.TO, passage::to);
            boolean paced = set(clip, ClipDef.SPEED, passage::inPlace);
            if (paced) {
                set(clip, ClipDef.END_SPEED, passage::endSpeed);
                set(clip, ClipDef.DIRECTION, passage::direction);
                set(clip, ClipDef.TURN_RATE, passage::turnRate);
            }
            set(clip, ClipDef.PENALTY, passage::penalty);
            if (!cut || !paced) {
                return Optional.empty();
            }
            double seconds = clip.find(ClipDef.TO).map(Double::parseDouble).orElse((double) animation.duration())
                    - clip.find(ClipDef.FROM).map(Double::parseDouble).orElse(0.0);
            double frames = Math.max(1, seconds * Clip.DEFAULT_FRAMES_PER_SECOND) * (clip.get(ClipDef.MIRROR) ? 2 : 1);
            return Optional.of(new Cut(clip.where(), passage, frames));
        }

        /** Returns false if the key is there and is refused. */
        private boolean set(Spec<ClipDef> clip, Key<ClipDef, String> key, Function<Float, Passage> setter) {
            return !clip.has(key)
                    || Measures.read(clip, key, problems, value -> setter.apply((float) value))
                            .isPresent();
        }
    }
}
