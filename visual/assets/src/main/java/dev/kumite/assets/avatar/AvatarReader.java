package dev.kumite.assets.avatar;

import dev.kumite.anim.Animation;
import dev.kumite.anim.Skeleton;
import dev.kumite.anim.moveset.BakedMoveSet;
import dev.kumite.anim.rig.BodyType;
import dev.kumite.anim.rig.Bone;
import dev.kumite.anim.rig.Rig;
import dev.kumite.assets.AssetPath;
import dev.kumite.assets.avatar.AvatarDef.ActionDef;
import dev.kumite.assets.avatar.AvatarDef.SeatDef;
import dev.kumite.assets.internal.Feelings;
import dev.kumite.assets.internal.Loading;
import dev.kumite.assets.matching.MatchingFiles;
import dev.kumite.assets.moveset.ClipSource;
import dev.kumite.assets.moveset.MoveSetFiles;
import dev.kumite.core.Fixed;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Problems;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Spec;
import dev.kumite.view.avatar.AvatarStyle;
import dev.kumite.view.internal.avatar.Gesture;
import dev.kumite.view.internal.avatar.Locomotion;
import dev.kumite.view.internal.avatar.Seat;
import dev.kumite.view.internal.avatar.Troupe;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** One reading of an avatar's file, and of those that it extends and names. */
final class AvatarReader {
    private static final int MAX_DEPTH = 16;
    private static final int MAX_ACTIONS = 64;
    private static final int MAX_CLIP_SECONDS = 60;

    /** A name that any network and any key binding can carry. */
    private static final String NAME = "[A-Za-z0-9_-]{1,32}";

    /** A file, from whose folder the paths that are written in it start. */
    private record Layer(AssetPath file, Spec<AvatarDef> spec) {}

    private final Problems problems = new Problems();
    private final ClipSource clips = ClipSource.models();
    private final MoveSetFiles moveSets = new MoveSetFiles(clips);

    /** The file itself first. */
    private final List<Layer> layers = new ArrayList<>();

    AvatarReader(AssetPath file) {
        Layer layer = new Layer(file, Loading.yaml(file, AvatarDef.SHAPE));
        layers.add(layer);
        while (layer.spec().has(AvatarDef.EXTENDS)) {
            layer = base(layer);
            layers.add(layer);
        }
    }

    private Layer base(Layer layer) {
        Location where = layer.spec().where(AvatarDef.EXTENDS);
        if (layers.size() == MAX_DEPTH) {
            throw new ProblemException(
                    where, "avatars extend one another in a circle, or more than " + MAX_DEPTH + " deep");
        }
        Optional<Layer> base = problems.attempt(where, () -> {
            AssetPath file = AvatarFiles.find(layer.spec().get(AvatarDef.EXTENDS), layer.file()::resolve);
            return new Layer(file, Loading.yaml(file, AvatarDef.SHAPE));
        });
        problems.throwIfAny();
        return base.orElseThrow();
    }

    AvatarStyle style() {
        Location where = layers.get(0).spec().where();
        Optional<Locomotion> locomotion = problems.attempt(where, this::locomotion);
        Optional<Seat> bench = problems.attempt(where, () -> seat(AvatarDef.BENCH));
        Optional<Seat> floor = problems.attempt(where, () -> seat(AvatarDef.FLOOR));
        List<Gesture> gestures = gestures();
        problems.throwIfAny();
        return new Troupe(locomotion.orElseThrow(), bench.orElseThrow(), floor.orElseThrow(), gestures);
    }

    private Optional<Layer> giving(Key<AvatarDef, ?> key) {
        return layers.stream().filter(layer -> layer.spec().has(key)).findFirst();
    }

    private Layer needing(Key<AvatarDef, ?> key) {
        return giving(key)
                .orElseThrow(() -> new ProblemException("the avatar needs " + key + ", or to extend one that has it"));
    }

    private AssetPath file(Key<AvatarDef, String> key) {
        Layer layer = needing(key);
        AssetPath file = layer.file().resolve(layer.spec().get(key));
        if (!file.exists()) {
            throw new ProblemException(
                    layer.spec().where(key),
                    "cannot find " + Wording.quote(layer.spec().get(key))
                            + "; its path starts from this file's folder");
        }
        return file;
    }

    private Locomotion locomotion() {
        return switch (needing(AvatarDef.MOVES).spec().get(AvatarDef.MOVES)) {
            case MOVE_SET -> byMoveSet();
            case MATCHING -> byMatching();
        };
    }

    private Locomotion byMatching() {
        AssetPath file = file(AvatarDef.DATABASES);
        var files = new MatchingFiles(clips);
        return Locomotion.byMatching(rig -> files.bake(file, rig));
    }

    private Locomotion byMoveSet() {
        Function<Skeleton, BakedMoveSet> well = moveSet(file(AvatarDef.MOVE_SET));
        // An overlay belongs to the set that it was written for, so a new set does not inherit it.
        boolean overlaid = giving(AvatarDef.INJURED)
                .filter(layer -> layers.indexOf(layer) <= layers.indexOf(needing(AvatarDef.MOVE_SET)))
                .isPresent();
        return Locomotion.byMoveSet(well, overlaid ? moveSet(file(AvatarDef.INJURED)) : well);
    }

    private Function<Skeleton, BakedMoveSet> moveSet(AssetPath file) {
        if (moveSets.read(file).rows().isEmpty()) {
            problems.add(file.location(), "an avatar's move set needs a row");
        }
        BakedMoveSet trial = moveSets.bake(file, BodyType.BASE.rig().skeleton());
        trial.dropped()
                .forEach(row ->
                        problems.add(row.problem().location(), row.problem().message()));
        return skeleton -> moveSets.bake(file, skeleton);
    }

    private Seat seat(Key<AvatarDef, Spec<SeatDef>> key) {
        Layer layer = needing(key);
        Spec<SeatDef> seat = layer.spec().get(key);
        return new Seat(
                clip(layer, seat, SeatDef.DOWN), clip(layer, seat, SeatDef.SEATED), clip(layer, seat, SeatDef.UP));
    }

    private List<Gesture> gestures() {
        var gestures = new LinkedHashMap<String, Gesture>();
        long actions = layers.stream()
                .flatMap(layer -> layer.spec().get(AvatarDef.ACTIONS).keySet().stream())
                .distinct()
                .count();
        if (actions > MAX_ACTIONS) {
            problems.add(
                    needing(AvatarDef.ACTIONS).spec().where(AvatarDef.ACTIONS),
                    "an avatar has at most " + MAX_ACTIONS + " actions");
            return List.of();
        }
        for (int i = layers.size() - 1; i >= 0; i--) {
            Layer layer = layers.get(i);
            layer.spec()
                    .get(AvatarDef.ACTIONS)
                    .forEach((name, action) -> problems.attempt(action.where(), () -> gesture(layer, name, action))
                            .ifPresent(made -> gestures.put(name, made)));
        }
        return List.copyOf(gestures.values());
    }

    private Gesture gesture(Layer layer, String name, Spec<ActionDef> action) {
        if (!name.matches(NAME)) {
            throw new ProblemException(
                    "an action's name is up to 32 letters, digits, - and _, not " + Wording.quote(name));
        }
        List<Bone> mask = action.get(ActionDef.MASK).stream()
                .map(bone -> bone(bone, action.where(ActionDef.MASK)))
                .toList();
        float commit = action.fixed(ActionDef.COMMIT) / (float) Fixed.ONE;
        var feeling = problems.attempt(action.where(ActionDef.FACE), () -> Feelings.parse(action.get(ActionDef.FACE)))
                .orElse(Map.of());
        return new Gesture(
                name, clip(layer, action, ActionDef.CLIP), action.get(ActionDef.KIND), mask, commit, feeling);
    }

    private static Bone bone(String name, Location where) {
        List<String> known = Stream.of(Bone.values()).map(Bone::jointName).toList();
        return Stream.of(Bone.values())
                .filter(bone -> bone.jointName().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new ProblemException(where, Wording.unknown("bone", name, known)));
    }

    private <K> Animation clip(Layer layer, Spec<K> spec, Key<K, String> key) {
        try {
            Animation clip = clips.load(layer.file(), spec.get(key));
            Rig.of(clip.skeleton()); // Refuses what could not be retargeted.
            if (clip.duration() > MAX_CLIP_SECONDS) {
                throw new ProblemException("it lasts over " + MAX_CLIP_SECONDS + " s");
            }
            return clip;
        } catch (ProblemException refusal) {
            throw new ProblemException(
                    spec.where(key),
                    "the clip " + Wording.quote(spec.get(key)) + " will not load: "
                            + refusal.problems().get(0));
        }
    }
}
