package dev.kumite.assets.internal.look;

import dev.kumite.anim.graph.Chooser;
import dev.kumite.anim.graph.Validator;
import dev.kumite.anim.internal.keys.Puppet;
import dev.kumite.anim.model.Model;
import dev.kumite.anim.rig.Rig;
import dev.kumite.assets.internal.Allowance;
import dev.kumite.assets.internal.look.PosesDef.Row;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Problems;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Move;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Spec;
import dev.kumite.view.internal.look.Acting;
import dev.kumite.view.internal.look.Take;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;

/** Puts one fighter's clips together: the shared ones, its pose file's over them, and those of its own hints last. */
final class Rehearsal {
    /** Begins a hint that replaces the clip whose name follows. */
    private static final String REPLACES = "clip.";

    private static final int MAX_MEGABYTES = 256;

    private final Fighter fighter;
    private final Model model;
    private final Rig rig;
    private final Footage footage;
    private final Problems problems = new Problems();
    private final Allowance room = Allowance.forClips("the look's", MAX_MEGABYTES);
    private final Map<String, Take> takes = new TreeMap<>();
    private final Map<String, String> moves = new HashMap<>();

    Rehearsal(Fighter fighter, Model model, Paths paths) {
        this.fighter = fighter;
        this.model = model;
        rig = Rig.of(model.skeleton());
        footage = new Footage(model, rig, paths);
    }

    /** Returns the shared clips alone. */
    Acting plain(Spec<PosesDef> shared) {
        read(shared, PosesDef.SHAPE.blank());
        return acting(shared, PosesDef.SHAPE.blank());
    }

    /**
     * Returns all its clips.
     *
     * @throws ProblemException with every fault in them
     */
    Acting whole(Spec<PosesDef> shared, Spec<PosesDef> own) {
        read(shared, own);
        problems.throwIfAny();
        fighter.look().forEach((hint, name) -> {
            if (hint.startsWith(REPLACES) && !room.isSpent()) {
                Location where = fighter.definition().where(FighterDef.LOOK, hint);
                problems.attempt(where, () -> replace(hint.substring(REPLACES.length()), name, where));
            }
        });
        fighter.moves().forEach(this::readHints);
        Acting acting = acting(shared, own);
        Validator validator = acting.validator(fighter, own.where());
        own.get(PosesDef.MOVES).forEach((move, clip) -> validator.needsClip(clip, 0, own.where(PosesDef.MOVES, move)));
        validator.check(problems);
        problems.throwIfAny();
        return acting;
    }

    private void read(Spec<PosesDef> shared, Spec<PosesDef> own) {
        Spec<PosesDef> all = own.over(shared);
        var book = new PoseBook(all, new Puppet(rig));
        own.get(PosesDef.POSES)
                .forEach((name, pose) -> problems.attempt(pose.where(), () -> book.pose(name, pose.where())));
        problems.throwIfAny();
        all.get(PosesDef.CLIPS).forEach((name, clip) -> {
            if (!book.isFull() && !room.isSpent()) {
                problems.attempt(clip.where(), () -> {
                            Take take = isImported(clip) ? footage.take(clip) : book.take(clip);
                            return own.get(PosesDef.CLIPS).containsKey(name) ? counted(take) : take;
                        })
                        .ifPresent(take -> takes.put(name, take));
            }
        });
        moves.putAll(shared.get(PosesDef.MOVES));
        own.get(PosesDef.CLIPS).keySet().forEach(name -> moves.put(name, name));
        moves.putAll(own.get(PosesDef.MOVES));
    }

    private Take counted(Take take) {
        room.spend(Allowance.bakedBytes(take.source(), rig.skeleton()));
        return take;
    }

    private static boolean isImported(Spec<ClipDef> clip) {
        return clip.has(ClipDef.FILE) || clip.has(ClipDef.CLIP);
    }

    private Take replace(String replaced, String name, Location where) {
        Take old = takes.get(replaced);
        boolean stance = fighter.definition().get(FighterDef.STANCES).keySet().stream()
                .anyMatch(each -> replaced.equals("stance-" + each));
        if (old == null && !stance) {
            throw new ProblemException(where, Wording.unknown("clip", replaced, takes.keySet()));
        }
        Spec<ClipDef> clip = ClipDef.SHAPE.blank().at(where).with(ClipDef.CLIP, name);
        Take take = find(clip.with(ClipDef.LOOP, old == null || old.cycle().loops()));
        takes.put(replaced, take);
        return take;
    }

    private void readHints(Move move) {
        if (room.isSpent()
                || ClipDef.IMPORTING.stream().noneMatch(key -> move.look().containsKey(key.name()))) {
            return;
        }
        problems.attempt(move.definition().where(MoveDef.LOOK), () -> find(hintsOf(move)))
                .ifPresent(take -> {
                    takes.put("move " + move.name(), take);
                    moves.put(move.name(), "move " + move.name());
                });
    }

    private Spec<ClipDef> hintsOf(Move move) {
        Spec<ClipDef> clip = ClipDef.SHAPE.blank().at(move.definition().where(MoveDef.LOOK));
        for (Key<ClipDef, ?> key : ClipDef.IMPORTING) {
            clip = withHint(clip, key, move);
        }
        if (!isImported(clip)) {
            throw new ProblemException(clip.where(), "this look needs a clip or a file");
        }
        return clip;
    }

    private <V> Spec<ClipDef> withHint(Spec<ClipDef> clip, Key<ClipDef, V> key, Move move) {
        String text = move.look().get(key.name());
        Location where = move.definition().where(MoveDef.LOOK, key.name());
        return text == null
                ? clip
                : problems.attempt(where, () -> clip.with(key, key.parse(text)).at(key, where))
                        .orElse(clip);
    }

    /** A bare name is one of the model's own animations, or else a clip of the pose files. */
    private Take find(Spec<ClipDef> clip) {
        boolean bare = ClipDef.IMPORTING.stream().filter(clip::has).toList().equals(List.of(ClipDef.CLIP));
        if (!bare || model.animations().containsKey(clip.get(ClipDef.CLIP))) {
            return counted(footage.take(clip));
        }
        Take take = takes.get(clip.get(ClipDef.CLIP));
        if (take == null) {
            var known = new TreeSet<>(takes.keySet());
            known.addAll(model.animations().keySet());
            throw new ProblemException(
                    clip.where(ClipDef.CLIP), Wording.unknown("clip", clip.get(ClipDef.CLIP), known));
        }
        return take;
    }

    private Acting acting(Spec<PosesDef> shared, Spec<PosesDef> own) {
        Map<Chooser.Table, Chooser<String>> tables = new EnumMap<>(Chooser.Table.class);
        for (Chooser.Table table : Chooser.Table.values()) {
            tables.put(table, chooser(own, table).over(chooser(shared, table)));
        }
        return new Acting(rig, takes, moves, tables);
    }

    private static Chooser<String> chooser(Spec<PosesDef> file, Chooser.Table table) {
        Chooser<String> chooser = Chooser.empty();
        for (Spec<Row> row : file.get(PosesDef.rowsOf(table))) {
            chooser = chooser.with(
                    row.get(Row.REACTION),
                    row.get(Row.STANCE),
                    row.find(Row.TIER).orElse(null),
                    row.get(Row.CLIP),
                    row.where());
        }
        return chooser;
    }
}
