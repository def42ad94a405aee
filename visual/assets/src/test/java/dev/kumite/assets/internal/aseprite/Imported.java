package dev.kumite.assets.internal.aseprite;

import dev.kumite.content.Library;
import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.core.Event;
import dev.kumite.core.Events;
import dev.kumite.core.Fixed;
import dev.kumite.core.problem.Problem;
import dev.kumite.fight.Entrant;
import dev.kumite.fight.FightEvents;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Match;
import dev.kumite.fight.Move;
import dev.kumite.fight.Rules;
import dev.kumite.input.Buttons;
import dev.kumite.input.Trace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The result of an import, which can be read, and played against a copy of itself. */
record Imported(SpriteReport report) {
    static final Library LIBRARY = Library.bundled();

    private static final Rules RULES = LIBRARY.defaultRules();
    private static final int TICKS = 150;

    /** What the first fighter started and landed, as in {@code jab 0} and {@code hit 3}, and the damage that it dealt. */
    record Played(List<String> events, int damage) {}

    static Imported of(Drawing drawing, Path folder) {
        return of(SpriteImport.of(drawing.export(folder)), folder);
    }

    static Imported of(SpriteImport started, Path folder) {
        return new Imported(started.writeTo(folder.resolve("out"), LIBRARY));
    }

    Fighter fighter() {
        return LIBRARY.fighter(report.file().toString(), RULES);
    }

    Move move(String name) {
        return fighter().move(name).orElseThrow();
    }

    String generated(String extension) {
        return TextFiles.read(report.file().resolveSibling("pip.imported." + extension));
    }

    List<String> notes() {
        return report.notes().stream().map(Problem::message).toList();
    }

    List<String> skipped() {
        return report.skipped().stream().map(Problem::message).toList();
    }

    Played play(String attack, String defence, int cmApart) {
        Fighter fighter = fighter();
        Match match = Match.builder(RULES, LIBRARY.stageFor(RULES))
                .add(Entrant.of("a", fighter))
                .add(Entrant.of("b", fighter))
                .distance(Fixed.of(cmApart))
                .build();
        Trace first = Trace.parse(attack, Buttons.SIX);
        Trace second = Trace.parse(defence, Buttons.SIX);
        var seen = new ArrayList<String>();
        var events = new Events();
        for (int tick = 0; tick < TICKS; tick++) {
            match.step(new long[] {first.held(tick, true), second.held(tick, false)}, events);
            for (int i = 0; i < events.size(); i++) {
                Event event = events.get(i);
                if (event.is(FightEvents.MOVE)) {
                    seen.add(event.name() + " " + tick);
                } else if (event.is(FightEvents.HIT) || event.is(FightEvents.BLOCK)) {
                    seen.add((event.is(FightEvents.HIT) ? "hit " : "block ") + tick);
                }
            }
        }
        return new Played(seen, fighter.maxHealth() - match.bodies().get(1).health());
    }
}
