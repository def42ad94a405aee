package dev.kumite.content;

import dev.kumite.content.MarkerFile.Drag;
import dev.kumite.content.MarkerFile.Marker;
import dev.kumite.content.internal.yaml.Allowance;
import dev.kumite.content.internal.yaml.SpecFiles;
import dev.kumite.core.Fixed;
import dev.kumite.core.Simulation;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Problems;
import dev.kumite.fight.define.ArmorDef;
import dev.kumite.fight.define.BoxDef;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.HitDef;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.define.WindowDef;
import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Scalar.Decimal;
import dev.kumite.fight.spec.Spec;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;

/** Bakes the markers on a clip into a move's timeline. From then on they are ordinary windows, and the file is forgotten. */
final class ClipMarkers {
    private ClipMarkers() {}

    /** Bakes every move of a fighter's file that names markers. One that cannot be baked is reported, and left with none. */
    static Spec<FighterDef> bake(Spec<FighterDef> fighter, Source source, Allowance allowance, Problems problems) {
        var moves = new LinkedHashMap<>(fighter.get(FighterDef.MOVES));
        if (moves.values().stream().noneMatch(move -> move.has(MoveDef.MARKERS))) {
            return fighter;
        }
        moves.replaceAll((name, move) -> {
            if (!move.has(MoveDef.MARKERS)) {
                return move;
            }
            return allowance.isSpent()
                    ? unmarked(move, 1)
                    : problems.attempt(move.where(MoveDef.MARKERS), () -> bake(move, source, allowance))
                            .orElseGet(() -> unmarked(move, 1));
        });
        return fighter.with(FighterDef.MOVES, moves);
    }

    /** Returns a move without its markers and the hit that they place, and with a duration if it has none. */
    private static Spec<MoveDef> unmarked(Spec<MoveDef> move, int duration) {
        Spec<MoveDef> bare = move.without(MoveDef.MARKERS).without(MoveDef.HIT);
        return move.has(MoveDef.DURATION) ? bare : bare.with(MoveDef.DURATION, duration);
    }

    private static Spec<MoveDef> bake(Spec<MoveDef> move, Source source, Allowance allowance) {
        if (move.has(MoveDef.STARTUP)) {
            throw new ProblemException(move.where(MoveDef.STARTUP), "a move with markers takes its startup from them");
        }
        Source file = source.beside(move.get(MoveDef.MARKERS));
        Spec<MarkerFile> clip = SpecFiles.read(MarkerFile.SHAPE, file.text(), file.label(), allowance);
        int duration = move.find(MoveDef.DURATION).orElse(Math.max(1, ticksIn(clip.fixed(MarkerFile.SECONDS))));
        List<Spec<Marker>> markers = clip.get(MarkerFile.MARKERS);
        if (move.has(MoveDef.HIT)
                != markers.stream().anyMatch(marker -> marker.get(Marker.KIND) == MarkerFile.Kind.HIT)) {
            throw new ProblemException("a move has a \"hit\" exactly when its clip has a hit marker to place it");
        }
        var timeline = new ArrayList<>(move.get(MoveDef.TIMELINE));
        markers.forEach(marker -> timeline.add(filled(spanOf(marker, duration), marker, move)));
        Spec<MoveDef> bare = unmarked(move, duration);
        return markers.isEmpty() ? bare : bare.with(MoveDef.TIMELINE, timeline);
    }

    private static Spec<WindowDef> spanOf(Spec<Marker> marker, int duration) {
        if (marker.fixed(Marker.TO) < marker.fixed(Marker.FROM)) {
            throw new ProblemException(marker.where(Marker.TO), "the marker ends before it starts");
        }
        int first = Math.max(1, Math.min(duration, ticksIn(marker.fixed(Marker.FROM)) + 1));
        int last = Math.max(first, Math.min(duration, ticksIn(marker.fixed(Marker.TO))));
        return WindowDef.of(first, last).at(marker.where());
    }

    private static Spec<WindowDef> filled(Spec<WindowDef> window, Spec<Marker> marker, Spec<MoveDef> move) {
        return switch (marker.get(Marker.KIND)) {
            case HIT -> window.with(WindowDef.HIT, move.get(MoveDef.HIT).with(HitDef.BOX, boxesOf(marker)));
            case HURT -> window.with(WindowDef.HURT, boxesOf(marker));
            case ARMOR ->
                window.with(
                        WindowDef.ARMOR,
                        only(marker, Marker.ARMOR).find(Marker.ARMOR).orElse(ArmorDef.BLANK));
            case CANCEL ->
                window.with(WindowDef.CANCEL, only(marker, Marker.CANCEL).get(Marker.CANCEL));
        };
    }

    private static Spec<Marker> only(Spec<Marker> marker, Key<Marker, ?> own) {
        for (Key<Marker, ?> key : List.of(Marker.BOX, Marker.ARMOR, Marker.CANCEL)) {
            if (key != own && marker.has(key)) {
                throw new ProblemException(
                        marker.where(key), "this kind of marker takes " + own.name() + ", and not " + key.name());
            }
        }
        return marker;
    }

    private static List<Spec<BoxDef>> boxesOf(Spec<Marker> marker) {
        if (only(marker, Marker.BOX).get(Marker.BOX).isEmpty()) {
            throw new ProblemException(marker.where(), "this kind of marker needs a box");
        }
        return marker.get(Marker.BOX).stream().map(ClipMarkers::normalised).toList();
    }

    private static Spec<BoxDef> normalised(Spec<Drag> drag) {
        int width = drag.fixed(Drag.WIDTH);
        int height = drag.fixed(Drag.HEIGHT);
        Spec<BoxDef> box = BoxDef.BLANK
                .at(drag.where())
                .with(BoxDef.X, new Decimal(drag.fixed(Drag.X) + Math.min(0, width)))
                .with(BoxDef.Y, new Decimal(drag.fixed(Drag.Y) + Math.min(0, height)))
                .with(BoxDef.WIDTH, new Decimal(Math.abs(width)))
                .with(BoxDef.HEIGHT, new Decimal(Math.abs(height)));
        return drag.has(Drag.DEPTH) ? box.with(BoxDef.DEPTH, new Decimal(Math.abs(drag.fixed(Drag.DEPTH)))) : box;
    }

    /** Rounds to the nearest tick, since a tick's boundary can only be written to the nearest thousandth of a second. */
    private static int ticksIn(int milliseconds) {
        return (milliseconds * Simulation.TICKS_PER_SECOND + Fixed.ONE / 2) / Fixed.ONE;
    }
}
