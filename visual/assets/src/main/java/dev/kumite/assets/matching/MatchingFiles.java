package dev.kumite.assets.matching;

import dev.kumite.anim.Animation;
import dev.kumite.anim.matching.Database;
import dev.kumite.anim.matching.Databases;
import dev.kumite.anim.matching.Passage;
import dev.kumite.anim.rig.Rig;
import dev.kumite.assets.AssetPath;
import dev.kumite.assets.internal.Fitting;
import dev.kumite.assets.internal.Measures;
import dev.kumite.assets.matching.MatchingDef.ClipDef;
import dev.kumite.assets.matching.MatchingDef.DatabaseDef;
import dev.kumite.assets.matching.MatchingDef.WeightsDef;
import dev.kumite.assets.moveset.ClipSource;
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
    public static final int MAX_FRAMES = 2 * Database.MAX_FRAMES;

    private record Baking(AssetPath file, Rig rig) {}

    private final ClipSource clips;
    private final Map<Baking, Databases> baked = new HashMap<>();

    /** Takes clips from glTF and BVH files, as {@link ClipSource#models} does. */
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
        return baked.computeIfAbsent(new Baking(file, rig), baking -> new Reading(file, rig).read());
    }

    /** Notes each problem at its place, and goes on to find the rest. */
    private final class Reading {
        private final Problems problems = new Problems();
        private final AssetPath file;
        private final Rig rig;
        private @Nullable Databases databases;
        private int frames;

        Reading(AssetPath file, Rig rig) {
            this.file = file;
            this.rig = rig;
        }

        Databases read() {
            Spec<MatchingDef> spec = file.yaml(MatchingDef.SHAPE);
            if (spec.get(MatchingDef.DATABASES).isEmpty()) {
                problems.add(spec.where(MatchingDef.DATABASES), "the file needs at least one database");
            }
            for (Spec<DatabaseDef> written : spec.get(MatchingDef.DATABASES)) {
                if (frames <= MAX_FRAMES) {
                    database(written)
                            .flatMap(one -> problems.attempt(written.where(), () -> plus(one, written)))
                            .ifPresent(more -> databases = more);
                }
            }
            problems.throwIfAny();
            return Objects.requireNonNull(databases);
        }

        private Databases plus(Database database, Spec<DatabaseDef> written) {
            frames += database.frameCount();
            if (frames > MAX_FRAMES) {
                throw new ProblemException("a file's databases have at most " + MAX_FRAMES + " frames in all");
            }
            String mode = written.get(DatabaseDef.MODE);
            String stance = written.get(DatabaseDef.STANCE);
            return databases == null ? Databases.of(database, mode, stance) : databases.with(database, mode, stance);
        }

        private Optional<Database> database(Spec<DatabaseDef> written) {
            Database.Builder database = Database.builder(written.get(DatabaseDef.NAME), rig);
            WeightsDef.KEYS.forEach(weight -> Measures.read(
                    written.get(DatabaseDef.WEIGHTS),
                    weight.getValue(),
                    problems,
                    value -> database.weight(weight.getKey(), (float) value)));
            List<Spec<ClipDef>> all = written.get(DatabaseDef.CLIPS);
            int added = 0;
            for (Spec<ClipDef> clip : all) {
                added += problems.attempt(clip.where(ClipDef.CLIP), () -> load(clip.get(ClipDef.CLIP)))
                                .flatMap(animation -> passage(clip, animation))
                                .flatMap(passage -> problems.attempt(clip.where(), () -> database.add(passage)))
                                .isPresent()
                        ? 1
                        : 0;
            }
            return added == 0 && !all.isEmpty() ? Optional.empty() : problems.attempt(written.where(), database::build);
        }

        private Animation load(String clip) {
            try {
                return Fitting.onto(rig, clips.load(file, clip));
            } catch (ProblemException refusal) {
                throw new ProblemException("the clip " + Wording.quote(clip) + " will not load: "
                        + refusal.problems().stream().map(Problem::toString).collect(Collectors.joining("; ")));
            }
        }

        private Optional<Passage> passage(Spec<ClipDef> clip, Animation animation) {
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
            return cut && paced ? Optional.of(passage) : Optional.empty();
        }

        /** Returns false if the key is there and is refused. */
        private boolean set(Spec<ClipDef> clip, Key<ClipDef, String> key, Function<Float, Passage> setter) {
            return !clip.has(key)
                    || Measures.read(clip, key, problems, value -> setter.apply((float) value))
                            .isPresent();
        }
    }
}
