package dev.kumite.game.internal;

import dev.kumite.assets.look.LookFiles;
import dev.kumite.fight.Body;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Move;
import dev.kumite.fight.define.ArmorDef;
import dev.kumite.fight.define.CancelDef;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.define.ParryDef;
import dev.kumite.fight.define.WindowDef;
import dev.kumite.fight.spec.Spec;
import dev.kumite.lab.Drill;
import dev.kumite.lab.FrameData;
import dev.kumite.lab.MoveFrames;
import dev.kumite.view.MatchView;
import dev.kumite.view.Shown;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.IntFunction;

/** All that the move panel shows of one version of a fighter, found by playing its moves. It is slow to make. */
final class MoveStudy {
    final Fighter fighter;
    final List<Sheet> sheets;

    private final Drill drill;
    private final MatchView view;

    /** What a tick of a move is for. */
    enum Phase {
        STARTUP,
        ACTIVE,
        /** Between two active ticks. */
        GAP,
        RECOVERY,
        /** Any tick of a move that is no attack. */
        MOTION
    }

    /** What a window allows or wards off. */
    enum Kind {
        CANCEL,
        INVULNERABLE,
        ARMOR,
        PARRY
    }

    /** A window, from its first tick to its last. */
    record Band(Kind kind, String label, int first, int last) {}

    /** A labelled figure. */
    record Fact(String label, String value) {}

    /**
     * One move.
     *
     * @param phases has one for each tick, from the first
     * @param place is where it is written
     */
    record Sheet(String name, String place, List<Phase> phases, List<Band> bands, List<Fact> facts) {
        int ticks() {
            return phases.size();
        }
    }

    /** The fighter and any victim, on one tick. */
    record Scene(List<Body> bodies, List<Shown> figures) {}

    MoveStudy(Fighter fighter) {
        this.fighter = fighter;
        drill = new Drill(fighter);
        view = new MatchView(drill.match(), (unused, twin) -> LookFiles.shared().of(fighter, twin));
        List<MoveFrames> measured = FrameData.measure(fighter);
        sheets = drill.moves().stream().map(name -> sheet(name, measured)).toList();
    }

    /** Puts the bodies on a tick of a move, until the next call. */
    List<Body> seek(Sheet sheet, int tick) {
        return drill.seek(sheet.name(), tick);
    }

    /** Seeks, and poses the bodies too. */
    Scene pose(Sheet sheet, int tick) {
        List<Body> bodies = seek(sheet, tick);
        view.reset();
        return new Scene(bodies, view.figures(bodies));
    }

    private Sheet sheet(String name, List<MoveFrames> measured) {
        Move move = Objects.requireNonNull(drill.seek(name, 1).get(0).move());
        int ticks = drill.ticks(name);
        var facts = new ArrayList<Fact>();
        move.command().ifPresent(command -> facts.add(new Fact("Input", command.toString())));
        measured.stream()
                .filter(frames -> frames.move().name().equals(name) && frames.wasPlayed())
                .findFirst()
                .ifPresentOrElse(
                        frames -> addFigures(frames, facts), () -> facts.add(new Fact("Total", String.valueOf(ticks))));
        return new Sheet(
                name,
                ReloadNotice.place(move.definition().where()),
                phases(move, ticks),
                bands(move, ticks),
                List.copyOf(facts));
    }

    private static void addFigures(MoveFrames frames, List<Fact> facts) {
        IntFunction<String> signed = ticks -> (ticks > 0 ? "+" : "") + ticks;
        add("Startup", frames.startup(), String::valueOf, facts);
        add("Active", frames.active(), String::valueOf, facts);
        add("Recovery", frames.recovery(), String::valueOf, facts);
        add("Total", frames.total(), String::valueOf, facts);
        add("Damage", frames.damage(), String::valueOf, facts);
        add(frames.knocksDown() ? "On knockdown" : "On hit", frames.onHit(), signed, facts);
        add("On block", frames.onBlock(), signed, facts);
    }

    private static void add(String label, OptionalInt value, IntFunction<String> format, List<Fact> facts) {
        value.ifPresent(figure -> facts.add(new Fact(label, format.apply(figure))));
    }

    private static List<Phase> phases(Move move, int ticks) {
        var phases = new ArrayList<Phase>();
        for (int tick = 1; tick <= ticks; tick++) {
            if (move.startup() == 0) {
                phases.add(Phase.MOTION);
            } else if (tick < move.startup() || tick > move.lastActive()) {
                phases.add(tick < move.startup() ? Phase.STARTUP : Phase.RECOVERY);
            } else {
                phases.add(attacksOn(move, tick) ? Phase.ACTIVE : Phase.GAP);
            }
        }
        return List.copyOf(phases);
    }

    private static boolean attacksOn(Move move, int tick) {
        return move.definition().get(MoveDef.TIMELINE).stream()
                .filter(window -> window.has(WindowDef.HIT) || window.has(WindowDef.SPAWN))
                .anyMatch(window -> first(window) <= tick && tick <= last(window, move));
    }

    private static List<Band> bands(Move move, int ticks) {
        var bands = new ArrayList<Band>();
        for (Spec<WindowDef> window : move.definition().get(MoveDef.TIMELINE)) {
            int last = Math.min(ticks, last(window, move));
            String ending = (window.has(WindowDef.WHEN) ? ", if " + window.get(WindowDef.WHEN) : "") + ": "
                    + first(window) + (last > first(window) ? " to " + last : "");
            for (Kind kind : Kind.values()) {
                String label = label(kind, window);
                if (!label.isEmpty() && first(window) <= last) {
                    bands.add(new Band(kind, label + ending, first(window), last));
                }
            }
        }
        return List.copyOf(bands);
    }

    private static String label(Kind kind, Spec<WindowDef> window) {
        return switch (kind) {
            case CANCEL ->
                window.find(WindowDef.CANCEL)
                        .map(cancel -> "Cancel into " + String.join(", ", cancel.get(CancelDef.INTO)) + " on "
                                + String.join(" or ", cancel.get(CancelDef.ON)))
                        .orElse("");
            case INVULNERABLE ->
                window.get(WindowDef.INVULNERABLE).isEmpty()
                        ? ""
                        : "Invulnerable to " + String.join(", ", window.get(WindowDef.INVULNERABLE));
            case ARMOR ->
                window.find(WindowDef.ARMOR)
                        .map(armor -> "Armor for " + armor.get(ArmorDef.HITS)
                                + (armor.get(ArmorDef.HITS) == 1 ? " hit" : " hits"))
                        .orElse("");
            case PARRY ->
                window.find(WindowDef.PARRY)
                        .map(parry -> "Parries " + String.join(", ", parry.get(ParryDef.AGAINST)))
                        .orElse("");
        };
    }

    private static int first(Spec<WindowDef> window) {
        return window.find(WindowDef.AT).orElse(1);
    }

    private static int last(Spec<WindowDef> window, Move move) {
        return window.find(WindowDef.TO).or(() -> window.find(WindowDef.AT)).orElse(move.duration());
    }
}
